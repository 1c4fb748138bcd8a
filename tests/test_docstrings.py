"""The examples that help() shows are true."""

import doctest
from importlib import import_module

import pytest

MODULES = [import_module(f"clew.{name}") for name in ("queens", "maze", "knot", "arena")]
PUBLIC = {
    **{module.__name__: module for module in MODULES},
    **{f"{it.__name__}.{name}": getattr(it, name) for it in MODULES for name in it.__all__},
}


@pytest.mark.parametrize("name", PUBLIC)
def test_examples(name):
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for examples in doctest.DocTestFinder().find(PUBLIC[name], name):
        runner.run(examples)
    assert runner.failures == 0
    assert runner.tries, "It needs an example."
