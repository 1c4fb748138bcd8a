"""Connects the referee and the golf judge to a page, which runs visitors' code in its sandbox."""
