"""The places in the built pages where a site's name, address or contest is written.

Each matches a line of our own templates. In the example below it, «…» marks the text to replace.
"""

import re
from html import escape
from typing import NamedTuple


class Slot(NamedTuple):
    """Regular expressions for a piece of HTML to replace, and for what comes before and after it."""

    before: str
    content: str
    after: str = ""

    def fill(self, page: str, html: str) -> str:
        """Return the page with `html` in place of the content, wherever this slot occurs."""
        pattern = f"(?P<before>{self.before}){self.content}(?={self.after})"
        return re.sub(pattern, lambda found: found["before"] + html, page)


TITLE_START = '(?:<title>|property="og:title" content=")'
"""A page's title is written twice: for the browser, and for link previews."""

PAGE_IN_TITLE = Slot(TITLE_START, '[^<"]*?', after=" · ")
"""<title>«The contest» · Clew</title>"""

NAME_IN_LOGO = Slot('<a class="logo".*?<span[^>]*>', "[^<]*")
"""<a class="logo" href="."><svg>…</svg><span>«Clew»</span></a>"""

USUAL_PREVIEW = Slot('og:image" content="[^"]*', r"preview\.png", after='"')
"""<meta property="og:image" content="../«preview.png»">"""

PREVIEW_FOLDER = Slot('og:image" content="', '[^"]*?', after=r'preview(s/\w+)?\.png"')
"""<meta property="og:image" content="«../»previews/queens.png">"""

URL_LINE = Slot(r'<meta name="twitter:card".*\n', r'(.*"og:url".*\n)?')
"""<meta name="twitter:card" …>
«<meta property="og:url" …>», a whole line, which may not be there yet.
"""

LINK_HOME = Slot('<a href="', '[^"]*')
"""<a href="«/»">, the only link on the 404 page."""

CONTEST_HIDDEN = Slot('<p id="contest"', " hidden")
"""<p id="contest"« hidden»>"""

CONTEST_LINK = Slot('<p id="contest"><a [^>]*>', "[^<]*")
"""<p id="contest"><a href="contest/">«See the standings of our maze contest»</a>"""


def name_in_title(name: str, *, is_front_page: bool) -> Slot:
    """Return the slot that has the site's present name.

    On the front page: <title>«Clew»: three puzzles</title>
    On any other:      <title>Fibonacci queens · «Clew»</title>
    """
    before = TITLE_START if is_front_page else f'{TITLE_START}[^<"]* · '
    return Slot(before, re.escape(escape(name)))
