"""Writes rows of pixels as an indexed-colour PNG.

`to_png` returns a `Job`: a generator that yields the fraction done, and returns its result.

Rows are compressed as they arrive, so a huge image is never held uncompressed.
"""

import struct
import zlib
from collections.abc import Iterable, Sequence
from io import BytesIO

from png import Reader, write_chunks

from clew.drawing.length import PER_INCH
from clew.jobs import Job

Colour = tuple[int, int, int, int]
"""Red, green, blue and opacity, each up to 255."""
Chunk = tuple[bytes, bytes]

COMPRESSION_LEVEL = 6
"""zlib's higher levels take several times as long, for little gain."""
PALETTE_IMAGE = 3
"""The PNG standard's code for indexed colour."""
NO_FILTER = b"\0"
"""The byte before each row that says that the row is stored as it is."""
METRES = 1
"""The code for the unit of a resolution in the pHYs chunk."""


def to_png(width: int, height: int, palette: Sequence[Colour], rows: Iterable[bytes]) -> Job[bytes]:
    """Write a PNG, yielding progress.

    Each row holds palette indices: two per byte if the palette has at most 16 colours, or else one.
    """
    compressor, image = zlib.compressobj(COMPRESSION_LEVEL), bytearray()
    for done, row in enumerate(rows, 1):
        image += compressor.compress(NO_FILTER + row)
        if done % 32 == 0:
            yield done / height
    image += compressor.flush()
    depth = 4 if len(palette) <= 16 else 8
    header = struct.pack("!2I5B", width, height, depth, PALETTE_IMAGE, 0, 0, 0)
    first = [(b"IHDR", header), *palette_chunks(palette)]
    return assemble([*first, (b"IDAT", bytes(image)), (b"IEND", b"")])


def palette_chunks(palette: Sequence[Colour]) -> list[Chunk]:
    """Return the palette's chunk, and a transparency chunk if any colour needs one."""
    chunks = [(b"PLTE", b"".join(bytes(colour[:3]) for colour in palette))]
    opacities = bytes(colour[3] for colour in palette)
    return [*chunks, (b"tRNS", opacities)] if min(opacities) < 255 else chunks


def with_resolution(png: bytes, dpi: float) -> bytes:
    """Return the same PNG, marked to be printed at this many pixels per inch."""
    per_metre = round(dpi * 1000 / PER_INCH["mm"])
    header, *rest = (chunk for chunk in Reader(bytes=png).chunks() if chunk[0] != b"pHYs")
    return assemble([header, (b"pHYs", struct.pack("!2IB", per_metre, per_metre, METRES)), *rest])


def assemble(chunks: Iterable[Chunk]) -> bytes:
    """Return the PNG file that consists of these chunks."""
    out = BytesIO()
    write_chunks(out, chunks)
    return out.getvalue()
