"""What templates can use. They get their first pictures as pages do: by asking the bridge."""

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


class Unprintable(Undefined):
    """A missing name may be tested for, but printing one fails the build."""

    __str__ = StrictUndefined.__str__


def add_globals(environment: Environment) -> None:
    environment.undefined = Unprintable
    environment.autoescape = True
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.globals |= {"ask": ask, "python": import_module, "covers": covers}
    environment.globals |= {"light": LIGHT, "dark": DARK}
    environment.filters["with_figures"] = with_figures


def ask(name: str, **arguments: object) -> Any:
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
