"""The sandbox's entry points for a visitor's maze bot: `prepare` once, `begin` for each game, and
`answer` for each later question.

The *sandbox* is the confined Python in which the visitor's code runs. The *referee* is outside, and
sends each *question* as text. An architect gets just one, with the size and seed of a maze to
build. A solver gets one for each move, with what it has seen so far. The *harness* is source code
of ours, which converts between that text and the visitor's function.

Each `Outcome` that is yielded goes back to the referee as one answer, or as an error.
"""

from collections.abc import Iterator

from clew.guest import Role, fresh_start, run_ahead
from clew.guest.harnessed import Bot, Outcome, compiled_harness

_solver: run_ahead.RunAhead
"""The solver of the current game."""


def prepare(code: str, harness: str) -> Iterator[Outcome]:
    """Compile the harness and import the code's modules, so that no game has to."""
    compiled_harness(harness)
    fresh_start.preload_imports(code)
    yield {"returned": ""}  # Every request must be answered, so this just says "ready".


def begin(role: Role, code: str, harness: str, question: str, watched: bool) -> Iterator[Outcome]:
    """Start a game and give its first answer. A game is `watched` if a person is following it."""
    global _solver
    fresh_start.reset_files()
    fresh_start.seed_randomness(question)  # So the same game always has the same random numbers.
    bot = Bot(role, code, harness, watched)
    if role == "architect":
        yield bot.answer(question)
    else:
        _solver = run_ahead.RunAhead(bot)
        yield from answer(question)


def answer(question: str) -> Iterator[Outcome]:
    """Answer a solver's question, and any later ones that can be foreseen.

    A solver that repeats an earlier move sees nothing new, so we know what it will be asked next.
    `RunAhead` then asks it at once, which saves a slow trip out of the sandbox and back.
    """
    return _solver.answers(question)
