"""Renders SVG and decodes PNG, with resvg and Pillow.

The golf judge runs this as a program: the argument is "svg" or "png", the file comes on standard
input, and the result of `pixels` goes to standard output.

The *judge* tests code golf programs that draw a picture. Their output is not trusted, and a
separate process can be stopped if rendering takes too long.
"""

import sys
from io import BytesIO
from xml.etree import ElementTree

import resvg_py


def rendered(svg: str) -> bytes:
    """Render a trusted SVG as a PNG, at the size that it states."""
    return resvg_py.svg_to_bytes(svg, dpi=96, skip_system_fonts=True)


def without_outside_links(svg: bytes) -> str:
    """Remove an untrusted SVG's links to other files. Scripts can stay, since resvg runs none."""
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        inside = "data:image/png" if element.tag.lower().endswith("image") else "#"
        for name, value in list(element.items()):
            if name.endswith("href") and not value.startswith(inside):
                del element.attrib[name]
    return ElementTree.tostring(root, encoding="unicode")


def pixels(format: str, content: bytes) -> bytes:
    """Decode a picture into its width and height, in four bytes each, followed by its RGBA pixels."""
    from PIL import Image  # Slow to import, and `rendered` does not need it.

    png = rendered(without_outside_links(content)) if format == "svg" else content
    image: Image.Image = Image.open(BytesIO(png), formats=["PNG"])
    if image.mode.startswith("I"):  # Sixteen bits of grey would be clipped.
        image = image.convert("I").point(lambda value: value / 256)
    return image.width.to_bytes(4) + image.height.to_bytes(4) + image.convert("RGBA").tobytes()


if __name__ == "__main__":
    sys.stdout.buffer.write(pixels(sys.argv[1], sys.stdin.buffer.read()))
