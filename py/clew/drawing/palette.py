"""The colours of the light and dark themes, which drawings and the site's style sheet share.

The build turns each field of `Theme` into a CSS variable.
"""

from typing import NamedTuple


class Theme(NamedTuple):
    """One theme's colours.

    `paper` is the page's background, `sheet` a surface on it, and `ink` the text.
    """

    paper: str
    sheet: str
    ink: str
    soft: str
    edge: str
    faint: str
    fog: str
    fog_grid: str
    full_line: str
    floor: str
    thread: str
    blue: str
    ochre: str
    green: str
    violet: str


LIGHT = Theme(
    paper="#f7f1e4",
    sheet="#fffdf8",
    ink="#26211c",
    soft="#665c50",
    edge="#8d8170",
    faint="#d9d0c0",
    fog="#b9b5ad",
    fog_grid="#ffffff44",
    full_line="#26211c55",
    floor="#fffdf8",
    thread="#b8281e",
    blue="#2f6690",
    ochre="#c98a12",
    green="#35704a",
    violet="#7d5ba6",
)
DARK = Theme(
    paper="#1a1714",
    sheet="#26221e",
    ink="#efe6d6",
    soft="#b3a794",
    edge="#857a6a",
    faint="#403931",
    fog="#0d0f13",
    fog_grid="#ffffff12",
    full_line="#000000cc",
    floor="#574c3e",
    thread="#ff7a68",
    blue="#6fb1e4",
    ochre="#e9b44c",
    green="#74c491",
    violet="#b896e6",
)

# What is printed has the light theme, on a sheet.
PAPER, INK, FAINT, THREAD = LIGHT.sheet, LIGHT.ink, LIGHT.faint, LIGHT.thread
BLUE, OCHRE, GREEN, VIOLET = LIGHT.blue, LIGHT.ochre, LIGHT.green, LIGHT.violet


def mixed(under: str, over: str, share: float) -> str:
    """Return the colour that results from painting `over` on `under` with an opacity of `share`."""
    pairs = zip(bytes.fromhex(under[1:7]), bytes.fromhex(over[1:7]), strict=True)
    return "#" + bytes(round(a + share * (b - a)) for a, b in pairs).hex()
