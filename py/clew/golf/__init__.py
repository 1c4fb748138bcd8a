"""A judge for the two Code Golf Stack Exchange challenges that the queens and the knot come from.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. One problem is to print the percentage of a board that some queens cover, and the other is to
draw a knot.

`challenges.py` lists the test cases. `judge.py` tries an entry on all of them, and `case.py` on
one. `inputs.py` and `outputs.py` describe what it is given and what it gives back. `queens.py` and
`knot.py` check its answers.
"""
