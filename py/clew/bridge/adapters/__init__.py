"""Connects the referee and the judge to a page, which runs visitors' code in its sandbox.

The *referee* runs games between maze bots, and the *judge* tests code golf programs. Both are
generators that yield a request whenever they need some code to be run. The modules here turn those
requests into events for the page, and the page's replies into answers.
"""
