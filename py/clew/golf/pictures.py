"""Finds the format and size of a golf entry's picture, and refuses an SVG that is unsafe to render.

In code golf, an *entry* is a program or function that solves a set problem in as few bytes as it
can. For the knot puzzle, it must write an SVG or a PNG, which the judge then renders and compares
with the true knot.

A small SVG can expand to billions of elements, so these checks come before any rendering.
"""

import re
from contextlib import suppress
from itertools import count
from pyexpat import ExpatError, ParserCreate
from typing import NamedTuple

from clew.drawing.length import PER_INCH
from clew.errors import quoted

PNG = b"\x89PNG\r\n\x1a\n"
SVG = "http://www.w3.org/2000/svg"
MOST_ELEMENTS = 200_000
"""Counted with every <use> expanded. More could freeze a browser."""
LONGEST_NAMESPACE = 200
LONG_NAMESPACE = f"The SVG has a namespace of more than {LONGEST_NAMESPACE} characters."
LENGTH = re.compile(r"\+?((?:\d{1,99}\.?\d{0,99}|\.\d{1,99})(?:[eE][-+]?\d\d?)?)([a-z]*)")
"""Matches a number and its unit, as in "296", "1.5e2px" or "10cm"."""
UNITS = PER_INCH | {"": PER_INCH["px"], "cm": 2.54, "pc": 6}
"""How many of each unit make an inch."""


class BadPicture(Exception):
    """The entry's output is not a picture that we can use. The message says why."""


class Picture(NamedTuple):
    """An SVG or PNG file, with the size in pixels that it states."""

    format: str
    content: bytes
    width: float
    height: float


class Element(NamedTuple):
    """An XML element. Its name is its namespace, a space, and its tag."""

    name: str
    attributes: dict[str, str]
    children: list["Element"]


def looks_like_picture(output: bytes) -> bool:
    return output.lstrip().removeprefix(b"\xef\xbb\xbf").startswith((PNG, b"<"))


def measured(output: bytes) -> Picture:
    """Read an entry's output as a picture, or raise an error that says what is wrong."""
    # A PNG's header has its width and height at fixed offsets.
    if output.startswith(PNG):
        return Picture("png", output, int.from_bytes(output[16:20]), int.from_bytes(output[20:24]))
    if PNG in output:
        raise BadPicture("It wrote something else before the PNG, which must come first.")
    if not (content := output.strip()):
        raise BadPicture("It wrote no picture.")
    if not looks_like_picture(content):
        begins = quoted(content[:30].decode(errors="replace"))
        raise BadPicture(f"It wrote {begins}, which is no SVG or PNG.")
    root, by_id = parse_svg(content)
    if root.name != f"{SVG} svg":
        raise BadPicture(f'An SVG file must begin with <svg xmlns="{SVG}" …>.')
    with suppress(RecursionError):
        if count_all(root, by_id, {}) <= MOST_ELEMENTS:
            return Picture("svg", content, *stated_size(root))
    raise BadPicture(f"The SVG nests too deep, or comes to more than {MOST_ELEMENTS:,} elements.")


def stated_size(root: Element) -> tuple[float, float]:
    """Return an SVG's width and height in pixels."""
    # A missing width or height is taken from the viewBox, which is padded here in case it is short.
    box = [*re.findall(r"[^,\s]+", root.attributes.get("viewBox", "")), *[""] * 4]
    width, height = (to_pixels(root.attributes.get(name, "")) for name in ("width", "height"))
    if (box_width := to_pixels(box[2])) and (box_height := to_pixels(box[3])):
        # A missing side is 0 here. Take the scale from whichever side is stated, or else use 1.
        scale = width / box_width or height / box_height or 1
        width, height = width or scale * box_width, height or scale * box_height
    if not (width and height):
        raise BadPicture("The SVG must state its width and height.")
    return width, height


def parse_svg(content: bytes) -> tuple[Element, dict[str, Element]]:
    """Return an SVG's root element, and the elements that have an id, by "#id"."""
    # `path` is the stack of open elements, above a dummy whose only child will be the root.
    path, by_id = [Element("", {}, [])], dict[str, Element]()
    numbers = count(1)

    def enter(name: str, attributes: dict[str, str]) -> None:
        if next(numbers) > MOST_ELEMENTS:
            raise BadPicture(f"The SVG has more than {MOST_ELEMENTS:,} elements.")
        element = Element(name, attributes, [])
        path[-1].children.append(element)
        path.append(element)
        if "id" in attributes:
            by_id.setdefault(f"#{attributes['id']}", element)

    parser = ParserCreate(namespace_separator=" ")
    parser.StartElementHandler, parser.EndElementHandler = enter, lambda _: path.pop()
    try:
        check_declarations(content)
        parser.Parse(content, True)
    except (ExpatError, LookupError, ValueError) as error:
        raise BadPicture(f"The SVG is not well-formed XML: {error}.") from None
    return path[0].children[0], by_id


def check_declarations(content: bytes) -> None:
    """Refuse entities, default attributes and long namespaces.

    The parser copies these at each use, which could fill the memory.
    """

    def doctype(name: str, system: str | None, public: str | None, declares: int) -> None:
        if declares:
            raise BadPicture("The SVG's DOCTYPE must not declare anything, such as entities.")

    def enter(name: str, attributes: dict[str, str]) -> None:
        for key, value in attributes.items():
            if key.startswith("xmlns") and len(value) > LONGEST_NAMESPACE:
                raise BadPicture(LONG_NAMESPACE)

    parser = ParserCreate()  # This one leaves namespaces unexpanded.
    parser.StartDoctypeDeclHandler, parser.StartElementHandler = doctype, enter
    parser.Parse(content, True)


def count_all(element: Element, by_id: dict[str, Element], known: dict[int, int]) -> int:
    """Count an element and all that it contains or links to by href, up to just past the limit.

    A mask, pattern or the like, which is named by url(#id), is counted once, where it is defined.
    `known` caches the counts, by each element's identity.
    """
    if id(element) not in known:
        known[id(element)] = 1  # What refers to itself is not drawn.
        targets = [value for name, value in element.attributes.items() if name.endswith("href")]
        inner = [*element.children, *(by_id[it] for it in targets if it in by_id)]
        inner_count = sum(count_all(it, by_id, known) for it in inner)
        known[id(element)] = 1 + min(inner_count, MOST_ELEMENTS)
    return known[id(element)]


def to_pixels(length: str) -> float:
    """Convert an SVG length to pixels. Return 0 if it is missing or relative."""
    found = LENGTH.fullmatch(length.strip())
    return float(found[1]) * PER_INCH["px"] / UNITS[found[2]] if found and found[2] in UNITS else 0
