"""A judge for the two code-golf challenges: the queens and the knot.

An entry is a program or a function that solves a challenge in as few bytes as it can. `judge.py`
tries it on every test case. `inputs.py` and `outputs.py` describe what it is given and what it
gives back. `queens.py` and `knot.py` check its answers.
"""
