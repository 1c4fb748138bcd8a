"""For the queens page."""

from clew import queens
from clew.bridge import Json, download, offered
from clew.drawing.svg import to_svg
from clew.queens.picture import drawing

LONGEST_IN_FULL = 24


@offered
def board(n: str, x: str) -> Json:
    answer = queens.coverage(n, x)
    covered, cells = answer.digits
    return {
        "n": answer.n,
        "x": answer.x,
        "percent": answer.percent,
        "size": f"That is {answer.scientific} %." if answer.percent == "0.00" else "",
        "fraction": f"{covered}/{cells}",
        "shown": f"{shortened(covered)} / {shortened(cells)} cells",
        "digits": f"{len(covered):,} and {len(cells):,} digits" if len(cells) > 15 else "",
        "svg": to_svg(drawing(answer.n, answer.x)),
    }


def shortened(digits: str) -> str:
    return digits if len(digits) <= LONGEST_IN_FULL else f"{digits[:8]}…{digits[-6:]}"


@offered
def file(n: str, x: str, format: str) -> Json:
    answer = queens.coverage(n, x)
    return download(f"queens-{answer.n}-{answer.x}.{format}", queens.render(n, x, format=format))
