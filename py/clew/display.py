"""Lets Jupyter notebooks show Clew's objects, such as mazes and results, as pictures.

A class inherits from `Displayed`, and its package registers a drawing function with `bundle_of`.
The drawing code is imported only when a notebook asks for a picture, so web pages never load it.
"""

from functools import singledispatch

Bundle = dict[str, str]
"""Jupyter's "MIME bundle": representations of one object, keyed by media type."""


@singledispatch
def bundle_of(thing: object) -> Bundle:
    """Return an object's MIME bundle. It is empty unless the object's class has been registered."""
    return {}


class Displayed:
    """A base class whose instances a notebook displays using `bundle_of`."""

    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return bundle_of(self)
