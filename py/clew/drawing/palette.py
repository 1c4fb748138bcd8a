"""The colours of the light and dark themes, which drawings and the site's style sheet share.

The build turns each field of `Theme` into a CSS variable.
"""

from typing import NamedTuple


class Theme(NamedTuple):
    """One theme's colours.

    `paper` is the page's background, `sheet` a surface on it, and `ink` the text. `soft` is for
    lesser text, `edge` for borders, `faint` for rules, and `thread` is the site's red accent.

    The colours from `floor` on are for the inside of a maze, which is a night scene in both themes.
    `floor` is a visited cell, and `shade` any other once the fog has lifted. `lamp` is the light,
    `yarn` the player's thread and `rival` another's. `signal` shows on both fog and floor.
    """

    paper: str
    sheet: str
    ink: str
    soft: str
    edge: str
    faint: str
    thread: str
    blue: str
    ochre: str
    green: str
    floor: str
    shade: str
    fog: str = "#24355c"
    cloud: str = "#6c84b8"
    ruled_out: str = "#0d1426"
    wall: str = "#111a30"
    lamp: str = "#ffc857"
    yarn: str = "#c0291d"
    rival: str = "#2f6690"
    signal: str = "#3fa9e8"


LIGHT = Theme(
    paper="#f7f1e4",
    sheet="#fffdf8",
    ink="#26211c",
    soft="#665c50",
    edge="#8d8170",
    faint="#d9d0c0",
    thread="#b8281e",
    blue="#2f6690",
    ochre="#c98a12",
    green="#35704a",
    floor="#fff6df",
    shade="#c9d3e8",
)
DARK = Theme(
    paper="#1a1714",
    sheet="#26221e",
    ink="#efe6d6",
    soft="#b3a794",
    edge="#857a6a",
    faint="#403931",
    thread="#ff7a68",
    blue="#6fb1e4",
    ochre="#e9b44c",
    green="#74c491",
    floor="#f0e2c0",
    shade="#8798bd",
)

# What is printed has the light theme, on a sheet.
PAPER, INK, FAINT, THREAD = LIGHT.sheet, LIGHT.ink, LIGHT.faint, LIGHT.thread
BLUE, OCHRE, GREEN = LIGHT.blue, LIGHT.ochre, LIGHT.green


def mixed(under: str, over: str, share: float) -> str:
    """Return the colour that results from painting `over` on `under` with an opacity of `share`."""
    pairs = zip(bytes.fromhex(under[1:7]), bytes.fromhex(over[1:7]), strict=True)
    return "#" + bytes(round(a + share * (b - a)) for a, b in pairs).hex()
