"""Pictures to pixels, by the host's libraries."""

import resvg_py


def rendered(svg: str) -> bytes:
    """Our own SVG as a PNG, at the size that it states."""
    return resvg_py.svg_to_bytes(svg, skip_system_fonts=True)
