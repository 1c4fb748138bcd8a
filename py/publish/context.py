"""The functions, filters and settings that the site's Jinja templates can use.

`ask` calls one of the Python functions that the pages call, `python` imports a module, and `light`
and `dark` are the themes' colours. The filter `with_figures` puts interactive figures into a page's
Markdown.
"""

import re
from collections.abc import Generator
from importlib import import_module
from typing import Any

from jinja2 import Environment, StrictUndefined, Undefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from clew.bridge import find
from clew.drawing.palette import DARK, LIGHT
from clew.jobs import serve
from publish import covers, manual_pictures


class UnprintableUndefined(Undefined):
    """An undefined template variable. It can be tested in an `if`, but printing it fails the build."""

    __str__ = StrictUndefined.__str__


def add_globals(environment: Environment) -> None:
    """Configure the Jinja environment, and add our functions to it."""
    environment.undefined = UnprintableUndefined
    environment.autoescape = True
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.globals |= {"ask": ask, "python": import_module, "covers": covers}
    environment.globals |= {"light": LIGHT, "dark": DARK}
    environment.filters["with_figures"] = with_figures


def ask(name: str, **arguments: object) -> Any:
    """Make a bridge call at build time, so that a page's first picture can be part of its HTML."""
    value = find(name)(**arguments)
    return serve(value, lambda event: None) if isinstance(value, Generator) else value


@pass_context
def with_figures(context: Context, html: str) -> Markup:
    """Return a page's prose with its figures and pictures filled in.

    `<!-- figure: NAME -->` becomes templates/figures/NAME.html. For `<!-- picture: EXPRESSION -->`,
    see manual_pictures.py.
    """

    def figure(found: re.Match[str]) -> str:
        template = context.environment.get_template(f"figures/{found[1]}.html")
        return template.render(context.get_all())

    def picture(found: re.Match[str]) -> str:
        return manual_pictures.evaluate(found[1], context["page"].markdown)

    html = re.sub(r"<!-- picture: (.+?) -->", picture, html)
    return Markup(re.sub(r"<!-- figure: (\S+) -->", figure, html))
