"""How a notebook finds a picture of a thing, which need know nothing of pictures itself."""

from functools import singledispatch

Bundle = dict[str, str]
"""The same thing in several forms, by media type."""


@singledispatch
def bundle_of(thing: object) -> Bundle:
    """Each package registers its own classes. It imports their pictures late, as no page needs them."""
    return {}


class Displayed:
    def _repr_mimebundle_(self, **_: object) -> Bundle:
        return bundle_of(self)
