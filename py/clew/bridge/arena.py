"""For the arena, with the referee's adapter: the page runs the visitor's bot in its sandbox."""

import json
from base64 import b64decode
from dataclasses import replace
from functools import partial
from typing import Never, TypedDict

from clew.arena import programs, records, tables
from clew.arena.contest import ROUNDS, SEED, SIZES, Contest, Entrant, default_entrants
from clew.arena.referee import Answer, Question, building, matches, playing
from clew.arena.results import Result, Results
from clew.bridge import offered
from clew.bridge.maze_encoding import LONGEST_REPLAY, Outline, Steps, all_exits, outline, trail
from clew.bridge.protocol import File, Work, file_of, progress
from clew.bridge.sandbox import LONGEST_LOG, run_in_sandbox
from clew.bridge.standings import Tournament, tournament_of
from clew.errors import InputError, printable
from clew.faults import Broken, Log, Note
from clew.jobs import adapt
from clew.maze.bots import ARCHITECTS, SOLVERS
from clew.texts import checked_code

PARAMETERS = replace(SIZES, default="20"), replace(ROUNDS, default=2), SEED
"""A tournament that is quick enough to play while the site is built."""
VISITOR = Entrant("you", ["the editor"], streaming=True)


class ArenaSetup(TypedDict):
    starters: dict[str, str]
    """Code, by role."""
    visitor: str
    """The name under which the visitor's bot plays."""
    largest_file: int


class Playthrough(Outline):
    exits: str
    trail: Steps


class Replay(TypedDict):
    number: int
    title: str
    summary: str
    faulty: bool
    log: list[Note]
    game: Playthrough | None
    """None if there was no maze."""


@offered
def setup() -> ArenaSetup:
    return {
        "starters": {role: programs.starter(role) for role in programs.ROLE.titles},
        "visitor": VISITOR.name,
        "largest_file": records.LARGEST_FILE,
    }


@offered
def tournament(
    sizes: str, rounds: str, seed: str, role: str = "", code: str = ""
) -> Work[Never, Tournament]:
    """The default field, joined in one role by the visitor's code."""
    field = {"architect": default_entrants(ARCHITECTS), "solver": default_entrants(SOLVERS)}
    bot = {}
    if role:
        field[programs.ROLE.read(role)].append(VISITOR)
        bot = {"code": checked_code(code), "harness": programs.harness(role)}
    contest = Contest(
        field["architect"], field["solver"], SIZES.read(sizes), ROUNDS.read(rounds), SEED.read(seed)
    )
    games: list[Result] = []

    def answer(log: Log, question: Question | None) -> Work[Never, Answer]:
        if question is None:
            yield progress(len(games) / contest.length)
            return ""
        function, arguments = ("bots.begin", bot) if question.is_first else ("bots.answer", {})
        arguments = arguments | {"question": question.text}
        done = yield from run_in_sandbox(function, arguments, question.seconds, log)
        return done if isinstance(done, Broken) else done.text

    for fixture in contest.fixtures():
        log = Log(LONGEST_LOG)
        submission = yield from adapt(building(contest, fixture, log), partial(answer, log))
        for match in matches(contest, fixture, submission):
            yield progress(len(games) / contest.length)
            log = Log(LONGEST_LOG)
            games.append((yield from adapt(playing(contest, match, log), partial(answer, log))))
            # Each time-out costs seconds, and a new sandbox. One is enough to learn from.
            if submission.late or games[-1].status == "timeout":
                return tournament_of(Results(contest, games), "Stopped at the first time-out.")
    return tournament_of(Results(contest, games))


@offered
def from_file(base64: str, size: int) -> Tournament:
    records.check_size(size)
    results = records.read(b64decode(base64))
    if not results.games:
        raise InputError("This results file has no games in it yet.")
    return tournament_of(results)


@offered
def replay(record: str) -> Replay:
    """A game, from its line of a results file."""
    result = records.read_result(json.loads(record))
    game: Playthrough | None = None
    if played := result.game():
        steps = trail(played.maze, played.moves[:LONGEST_REPLAY])
        game = {**outline(played.maze), "exits": all_exits(played.maze), "trail": steps}
    pairing = printable(f"{result.architect} against {result.solver}")
    return {
        "number": result.number,
        "title": f"Game {result.number:,}: {pairing}",
        "summary": tables.summary(result),
        "faulty": bool(result.cause),
        "log": list(result.log),
        "game": game,
    }


@offered
def program(role: str, code: str) -> File:
    source = programs.program(role, checked_code(code))
    return file_of(f"{role}.py", source.encode(errors="replace"))
