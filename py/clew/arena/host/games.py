"""The referee's adapter for the host, where a program is a process or is in the sandbox."""

from collections.abc import Callable
from time import monotonic
from traceback import format_exception

from clew.arena.bot_log import BotLog
from clew.arena.contest import Contest, Fixture
from clew.arena.host.python_bots import runnable
from clew.arena.host.sandboxed import SandboxedEntrant
from clew.arena.played import Result
from clew.arena.referee import Answer, Match, Question, Said, Submission, building, playing
from clew.faults import Broken, Log
from clew.guest import Role
from clew.guest.tracebacks import headline
from clew.host.running.programs import LONGEST_LOG, Runner
from clew.host.snapshots import Snapshot
from clew.jobs import serve
from clew.maze.formats.detect import LARGEST_FILE
from clew.maze.functions import answering

LONGEST_ANSWER = 65_536
STREAMING_HINT = "Does it end each answer with a newline, and flush its output?"
ONE_MOVE_HINT = "It must print its move and exit."


def ask_architect(contest: Contest, fixture: Fixture) -> Submission:
    architect, log = fixture.architect, Log(LONGEST_LOG)
    if isinstance(architect, SandboxedEntrant):
        return serve(building(contest, fixture, log), architect.answering("architect", log))
    if isinstance(architect.command, Snapshot):
        return serve(building(contest, fixture, log), calling("architect", architect.command, log))
    with Runner(runnable(architect), architect.folder, LARGEST_FILE) as program:
        return serve(
            building(contest, fixture, program.log),
            lambda question: maze_from(program, question) if question else None,
        )


def play(contest: Contest, match: Match) -> Result:
    solver, log = match.solver, BotLog(LONGEST_LOG, match.fixture.size)
    if isinstance(solver, SandboxedEntrant):
        return serve(playing(contest, match, log), solver.answering("solver", log))
    if isinstance(solver.command, Snapshot):
        return serve(playing(contest, match, log), calling("solver", solver.command, log))
    with Runner(runnable(solver), solver.folder, LONGEST_ANSWER, log) as program:
        return serve(
            playing(contest, match, log),
            lambda question: move_from(program, question, solver.streaming) if question else None,
        )


def calling(role: Role, function: Snapshot, log: Log) -> Callable[[Question | None], Answer | None]:
    """It runs in this process. So it can be found late, but cannot be stopped."""
    answer = answering(role, function.copy(), log.write)

    def ask(question: Question | None) -> Answer | None:
        began = monotonic()
        try:
            return Said(answer(question.text), monotonic() - began) if question else None
        except SystemExit as complaint:
            return Broken("crashed", str(complaint))
        except Exception as error:
            log.write("".join(format_exception(error)))
            return Broken("crashed", headline(error))

    return ask


def maze_from(program: Runner, question: Question) -> Answer:
    try:
        return Said(program.run(question.text, question.seconds).decode(errors="replace"))
    except Broken as broken:
        return broken


def move_from(program: Runner, question: Question, streaming: bool) -> Answer:
    try:
        if streaming:
            answer = program.ask(f"{question.text}\n", question.seconds)
        else:  # The challenge's kit writes no final newline, and closes the input.
            answer = program.run(question.text, question.seconds)
    except Broken as broken:
        hint = STREAMING_HINT if streaming else ONE_MOVE_HINT
        return Broken("timeout", hint) if broken.status == "timeout" else broken
    if not answer.strip():
        return Broken("crashed", "It exited without an answer.")
    return Said(answer.decode(errors="replace"), program.seconds)
