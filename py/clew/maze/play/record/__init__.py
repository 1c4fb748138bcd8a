"""Game records, from which Python works out which game counts, how long it took, and streaks.

The browser keeps one record for each maze. It is a list of entries, such as "a game began" or "a
hint was taken", that only grows. Only a player's first game in a maze counts, and only if they had
not seen the whole maze. Any other game is practice.
"""
