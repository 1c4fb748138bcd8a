"""Explain why a step in Tally is wrong, as a series of pictures with captions of up to 15 words.

Tally is a maze with hidden walls. Each row and column (each *line*) has a `remaining` number, which
says how many more cells the player must walk in it. A `Refutation` proves that a step is wrong, for
a `Reason`. An `AidView` is one picture: its caption, and an overlay to paint on the maze, which can
highlight lines ("marked"), cross out cells ("crossed"), and draw arrows ("imagined", "trip").

`explain` is the entry point. `failure` draws what goes wrong, and its text is the end of a sentence
that begins "Going up", such as "enters the 4th row, which is already at 0".
"""

from collections.abc import Iterator

from clew.maze.play.aids.failures import failure, lines_that_starved
from clew.maze.play.aids.interface import AidView, Overlay
from clew.maze.play.aids.round_trip import round_trip
from clew.maze.play.player import direction_between
from clew.maze.play.tally.board import Line
from clew.maze.play.tally.position import Position
from clew.maze.play.tally.reasons import Reason, Refutation


def explain(before: Position, cell: int, refutation: Refutation) -> list[AidView]:
    """Return the pictures that show why the step to `cell` is wrong."""
    if refutation.reason == Reason.ONE_STEP_ON:  # The failure only shows one step later.
        views = explain_next_steps(before, cell, refutation)
    else:
        views = explain_step(before, cell, refutation)
    # By default, a picture shows the step as an arrow, and the numbers that are "left" after it.
    default: Overlay = {"left": before.after(cell).remaining, "imagined": [before.here, cell]}
    return [AidView(default | view.overlay, view.text) for view in views]


def explain_step(before: Position, cell: int, refutation: Refutation) -> Iterator[AidView]:
    """Yield the pictures for a step that fails at once. Up to two lead up to the failure:

    1. Suppose you go up. That brings the 4th row to 0.
    2. You must still visit the 3rd row, and come back.
    3. But going up leaves the 4th row at 0, so you cannot cross back.
    """
    direction = direction_between(before.here, cell, before.board.size)
    failed = failure(before, cell, refutation)
    lead_up = list(lead_up_to_failure(before.after(cell), refutation))
    if not lead_up:
        yield AidView(failed.overlay, f"Going {direction} {failed.text}.")
        return
    first, *others = lead_up
    yield AidView(first.overlay, f"Suppose you go {direction}. {first.text}")
    yield from others
    subject = f"But going {direction}" if refutation.reason == Reason.NO_WAY_BACK else "That"
    yield AidView(failed.overlay, f"{subject} {failed.text}.")


def lead_up_to_failure(after: Position, refutation: Refutation) -> Iterator[AidView]:
    """Yield a picture of any numbers that the step uses up, and one of any round trip to be made."""
    if lines := lines_made_too_small(after, refutation):
        number = after.remaining[lines[0]]  # If there are two lines, both are at 0.
        yield AidView({"marked": lines}, f"That brings {after.board.describe(lines)} to {number}.")
    if refutation.reason == Reason.NO_WAY_BACK:  # There is no return from the line `beyond`.
        text = f"You must still visit {after.board.describe([refutation.beyond])}, and come back."
        yield AidView({"marked": [refutation.beyond], "trip": round_trip(after, refutation)}, text)


def lines_made_too_small(after: Position, refutation: Refutation) -> list[Line]:
    """Return the lines whose numbers the step has lowered, if that is what makes it fail."""
    # In these two, the refutation's lines have too few cells left to cross, once or there and back.
    if refutation.reason in (Reason.FENCED, Reason.NO_WAY_BACK):
        return [line for line in after.board.lines_through(after.here) if line in refutation.lines]
    # A STARVED line needs more cells than can be reached, perhaps because others are now at 0.
    return lines_that_starved(after, refutation) if refutation.reason == Reason.STARVED else []


def explain_next_steps(before: Position, cell: int, refutation: Refutation) -> Iterator[AidView]:
    """Yield the pictures for a step that is wrong because each step after it fails:

    1. Suppose you go up. From there you could go up or right.
    2. Then going up enters the 1st row, which is already at 0.
    3. Or going right enters the 5th column, which is already at 0.
    4. No step from there works, so going up is wrong.
    """
    size = before.board.size
    direction = direction_between(before.here, cell, size)
    options = [direction_between(cell, next_cell, size) for next_cell, _ in refutation.next_steps]
    listed = f"only {options[0]}" if len(options) == 1 else " or ".join(options) or "nowhere"
    yield AidView({}, f"Suppose you go {direction}. From there you could go {listed}.")
    ruled_out: list[int] = []
    for option, (next_cell, proof) in zip(options, refutation.next_steps, strict=True):
        failed = failure(before.after(cell), next_cell, proof)
        text = f"{'Or' if ruled_out else 'Then'} going {option} {failed.text}."
        ruled_out = [*ruled_out, next_cell]
        arrow = [before.here, cell, next_cell]
        yield AidView(failed.overlay | {"imagined": arrow, "crossed": ruled_out}, text)
    summary = f"No step from there works, so going {direction} is wrong."
    yield AidView({"crossed": [cell, *ruled_out]}, summary)
