"""The referee's adapter for the host, where a program is a process."""

from clew.arena.bot_log import BotLog
from clew.arena.contest import Contest, Fixture
from clew.arena.host.python_bots import runnable
from clew.arena.played import Result
from clew.arena.referee import Answer, Match, Question, Said, Submission, building, playing
from clew.faults import Broken
from clew.host.running.programs import LONGEST_LOG, Runner
from clew.jobs import serve
from clew.maze.formats.detect import LARGEST_FILE

LONGEST_ANSWER = 65_536
STREAMING_HINT = "Does it end each answer with a newline, and flush its output?"
ONE_MOVE_HINT = "It must print its move and exit."


def ask_architect(contest: Contest, fixture: Fixture) -> Submission:
    architect = fixture.architect
    with Runner(runnable(architect.command), architect.folder, LARGEST_FILE) as program:
        return serve(
            building(contest, fixture, program.log),
            lambda question: maze_from(program, question) if question else None,
        )


def play(contest: Contest, match: Match) -> Result:
    solver, log = match.solver, BotLog(LONGEST_LOG, match.fixture.size)
    with Runner(runnable(solver.command), solver.folder, LONGEST_ANSWER, log) as program:
        return serve(
            playing(contest, match, log),
            lambda question: move_from(program, question, solver.streaming) if question else None,
        )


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
