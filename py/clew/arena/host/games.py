"""Plays single games for the command and the library, by passing the referee's questions to an
entrant.

An *entrant* is a bot in a contest: an *architect*, which builds mazes, or a *solver*, which walks
through them. The *referee* (`arena/referee.py`) runs a game without starting any program: it yields
each question for a bot, and is sent the answer.

An entrant's code runs in the sandbox, as a function in this process, or as a process of its own.

The *sandbox* is a separate, confined Python in which untrusted code runs. A *streaming* program is
started once for a game, and any other is started again for each move.

`serve(work, answer)` drives the referee: it calls `answer` with each question that `work` yields,
sends the reply back in, and returns the result. `answerer` makes that function for each of the
three ways to run code. `Broken` is the answer of a bot that crashed or ran out of time.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from time import monotonic
from traceback import format_exception

from clew.arena import bot_log, played
from clew.arena.contest import Contest, Entrant, ScheduledMaze
from clew.arena.host.entrants import SandboxedEntrant, code_of
from clew.arena.host.python_bots import runnable
from clew.arena.referee import Answer, Match, Question, Reply, Submission, get_maze, play_match
from clew.arena.visitor_bot import VisitorBot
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


def ask_architect(contest: Contest, scheduled: ScheduledMaze) -> Submission:
    """Get one maze from its architect."""
    log = Log(LONGEST_LOG)
    with answerer(scheduled.architect, "architect", log) as answer:
        return serve(get_maze(contest, scheduled, log), answer)


def play(contest: Contest, match: Match) -> played.Result:
    """Play one game to its end."""
    log = bot_log.BotLog(LONGEST_LOG, match.scheduled.size)
    with answerer(match.solver, "solver", log) as answer:
        game = play_match(contest, match, log)
        # A built-in solver only reports its progress, which needs no answer.
        return serve(game, lambda it: answer(it) if isinstance(it, Question) else None)


@contextmanager
def answerer(entrant: Entrant, role: Role, log: Log) -> Iterator[Callable[[Question], Answer]]:
    """Provide a function that gets an entrant's answers for one game. A built-in bot is never asked."""
    if isinstance(entrant, SandboxedEntrant):
        bot = VisitorBot(entrant.name, role, code_of(Path(entrant.folder or "", entrant.words[-1])))
        yield lambda question: serve(bot.answer(log, question), run_in_sandbox)
    elif isinstance(entrant.command, Snapshot):
        yield partial(ask_function, answering(role, entrant.command.copy(), log.write), log)
    else:
        most_output = LONGEST_ANSWER if role == "solver" else LARGEST_FILE
        with Runner(runnable(entrant), entrant.folder, most_output, log) as program:
            ask_move = partial(move_from, program, streaming=entrant.streaming)
            yield ask_move if role == "solver" else partial(maze_from, program)


def ask_function(answer: Callable[[str], str], log: Log, question: Question) -> Answer:
    """Ask a function in this process. We can tell that it was late, but cannot stop it."""
    began = monotonic()
    try:
        return Reply(answer(question.text), monotonic() - began)
    except SystemExit as error:  # The harness exits with a message if the answer is malformed.
        return Broken("crashed", str(error))
    except Exception as error:
        log.write("".join(format_exception(error)))
        return Broken("crashed", tracebacks.headline(error))


def maze_from(program: Runner, question: Question) -> Answer:
    """Run an architect's program once."""
    try:
        return Reply(program.run(question.text, question.seconds).decode(errors="replace"))
    except Broken as broken:
        return broken


def move_from(program: Runner, question: Question, *, streaming: bool) -> Answer:
    """Get one move from a solver's program, which keeps running if it is streaming."""
    try:
        if streaming:
            answer = program.ask(f"{question.text}\n", question.seconds)
        else:  # As in the original Code Golf challenge: no final newline, and the input is closed.
            answer = program.run(question.text, question.seconds)
    except Broken as broken:
        hint = STREAMING_HINT if streaming else ONE_MOVE_HINT
        return Broken("timeout", hint) if broken.status == "timeout" else broken
    if not answer.strip():
        return Broken("crashed", "It exited without an answer.")
    return Reply(answer.decode(errors="replace"), program.elapsed)
