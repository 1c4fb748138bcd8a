"""Plays single games of a contest between maze bots, for the command and the library.

An *architect* bot builds a maze, and a *solver* bot walks through it. The referee is a generator
that yields each `Question` for a bot. `serve(referee, ask)` calls `ask` with each one, and sends
back the `Answer`: the bot's `Reply`, or `Broken` if it crashed or ran out of time.

This module supplies `ask`. There is one `ask_…` function for each place where a bot's code can run.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import monotonic
from traceback import format_exception

from clew.arena import bot_log, matches, played, visitor_bot
from clew.arena.contest import Contest, Entrant, ScheduledMaze
from clew.arena.host import entrants, python_bots
from clew.arena.referee import Answer, Question, Reply, Submission
from clew.faults import Broken, Log
from clew.guest import Role, tracebacks
from clew.host.running.programs import LONGEST_LOG, Runner
from clew.host.running.sandbox import run_in_sandbox
from clew.host.snapshots import Snapshot
from clew.jobs import serve
from clew.maze.formats.detect import LARGEST_FILE
from clew.maze.functions import answering

LONGEST_ANSWER = 65_536
STREAMING_HINT = "Does it end each answer with a newline, and flush its output?"
ONE_MOVE_HINT = "It must print its move and exit."


class SandboxedEntrant(Entrant):
    """A pupil's bot, which runs in a confined Python. Its command serves only to name its file."""


def submission_for(contest: Contest, scheduled: ScheduledMaze) -> Submission:
    """Get one maze from its architect."""
    log = Log(LONGEST_LOG)
    with started(scheduled.architect, "architect", log) as ask:
        return serve(matches.get_maze(contest, scheduled, log), ask)


def play(contest: Contest, match: matches.Match) -> played.Result:
    """Play one game to its end."""
    log = bot_log.BotLog(LONGEST_LOG, match.scheduled.size)
    with started(match.solver, "solver", log) as ask:
        referee = matches.play_match(contest, match, log)
        # For a built-in solver, the referee yields only its progress, which needs no answer.
        return serve(referee, lambda step: ask(step) if isinstance(step, Question) else None)


@contextmanager
def started(entrant: Entrant, role: Role, log: Log) -> Iterator[Callable[[Question], Answer]]:
    """Get a bot ready for one game, and provide the function that asks it a question."""
    if isinstance(entrant, SandboxedEntrant):
        code = entrants.code_of(Path(entrant.folder or "", entrant.words[-1]))
        yield partial(ask_sandbox, visitor_bot.VisitorBot(entrant.name, role, code), log)
    elif isinstance(entrant.command, Snapshot):  # A library user's function, with its saved state.
        yield partial(ask_function, answering(role, entrant.command.copy(), log.write), log)
    else:  # A program. It starts at the first question, which a built-in bot is never asked.
        most_output = LONGEST_ANSWER if role == "solver" else LARGEST_FILE
        with Runner(python_bots.runnable(entrant), entrant.folder, most_output, log) as program:
            ask_for_move = partial(ask_program_for_move, program, streaming=entrant.streaming)
            yield ask_for_move if role == "solver" else partial(ask_program_for_maze, program)


def ask_sandbox(bot: visitor_bot.VisitorBot, log: Log, question: Question) -> Answer:
    """Ask a pupil's bot, by carrying out its requests to run code in the sandbox."""
    return serve(bot.answer(log, question), run_in_sandbox)


def ask_function(function: Callable[[str], str], log: Log, question: Question) -> Answer:
    """Ask a function in this process. We can tell that it was late, but cannot stop it."""
    began = monotonic()
    try:
        return Reply(function(question.text), monotonic() - began)
    except SystemExit as error:  # `answering` raises this if the result is malformed.
        return Broken("crashed", str(error))
    except Exception as error:
        log.write("".join(format_exception(error)))
        return Broken("crashed", tracebacks.headline(error))


def ask_program_for_maze(program: Runner, question: Question) -> Answer:
    """Run an architect's program once."""
    try:
        return Reply(program.run(question.text, question.seconds).decode(errors="replace"))
    except Broken as broken:
        return broken


def ask_program_for_move(program: Runner, question: Question, *, streaming: bool) -> Answer:
    """Get one move from a solver's program. Unless it is `streaming`, it is started for each one."""
    try:
        if streaming:
            output = program.ask(f"{question.text}\n", question.seconds)
        else:  # As in the original Code Golf challenge: no final newline, and the input is closed.
            output = program.run(question.text, question.seconds)
    except Broken as broken:
        hint = STREAMING_HINT if streaming else ONE_MOVE_HINT
        return Broken("timeout", hint) if broken.status == "timeout" else broken
    if not output.strip():  # `program.ask` skips blank lines, so the program must have exited.
        return Broken("crashed", "It exited without an answer.")
    return Reply(output.decode(errors="replace"), program.elapsed)
