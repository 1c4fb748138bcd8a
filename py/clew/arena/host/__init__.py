"""Runs contests between maze bots for the command and the library, with processes and files.

`tournament.py` is the entry point. It reads any earlier results (`results_file.py`), and has
`scheduling.py` play the missing games, each through `games.py`. The other modules turn what a user
supplies into bots. Like every folder named `host`, this one needs an operating system, and is never
sent to the browser.
"""
