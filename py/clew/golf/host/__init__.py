"""Judging for the `clew golf` command, which runs each test case as a process.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. `cases.py` runs an entry for the judge, and `languages.py` lists the interpreters that can do
so. Like every folder named `host`, this one needs an operating system, and is never sent to the
browser.
"""
