"""For the arena. The page holds the games, each as a results file has it."""

from base64 import b64decode
from collections.abc import Generator
from dataclasses import replace
from math import log10
from typing import Any

from clew.arena import programs, records, tables
from clew.arena.contest import ROUNDS, SEED, SIZES, Contest, Entrant, Fixture
from clew.arena.referee import (
    Match,
    Referee,
    Submission,
    architect_input,
    checked_submission,
    failed_submission,
    matches,
)
from clew.arena.results import Result, Results
from clew.bridge import Json, download, offered
from clew.bridge.maze_encoding import LONGEST_REPLAY, all_exits, outline, trail
from clew.bridge.sandbox import LONGEST_LOG, run_in_sandbox
from clew.errors import InputError, printable
from clew.faults import Broken, Log
from clew.maze.bots import ARCHITECTS, SOLVERS, build, solving
from clew.maze.rules import Maze
from clew.texts import checked_code

PARAMETERS = replace(SIZES, default="20"), replace(ROUNDS, default=2), SEED
"""A tournament that is quick enough to play while the site is built."""
VISITOR = Entrant("you", ["the editor"], streaming=True)

Asking = Generator[Json, Any, Any]


@offered
def tournament(sizes: str, rounds: str, seed: str, role: str = "", code: str = "") -> Asking:
    """The built-in field, joined in one role by the visitor's code. Yields its share done."""
    architects = [*map(Entrant, ARCHITECTS), *[VISITOR] * (role == "architect")]
    solvers = [*map(Entrant, SOLVERS), *[VISITOR] * (role == "solver")]
    contest = Contest(architects, solvers, SIZES.read(sizes), ROUNDS.read(rounds), SEED.read(seed))
    bot = {"code": checked_code(code), "harness": programs.harness(role)} if role else {}
    games: list[Result] = []
    for fixture in contest.fixtures():
        made = yield from ask_architect(contest, fixture, bot)
        for match in matches(contest, fixture, made):
            yield {"share": len(games) / contest.length}
            games.append((yield from play(contest, match, bot, len(games) / contest.length)))
            if VISITOR.name == tables.culprit(games[-1]) and is_late(games[-1]):
                return tournament_of(Results(contest, games), "Stopped at the first time-out.")
    return tournament_of(Results(contest, games))


def is_late(game: Result) -> bool:
    """Each time-out costs seconds, and a new sandbox. One is enough to learn from."""
    return game.status == "timeout" or game.cause.startswith("It gave no maze within")


def ask_architect(
    contest: Contest, fixture: Fixture, bot: Json
) -> Generator[Json, Any, Submission]:
    if not fixture.architect.command:
        return Submission(build(fixture.size, fixture.seed, architect=fixture.architect.name))
    log = Log(LONGEST_LOG)
    try:
        reply = yield from run_in_sandbox(
            "bots.begin", bot | {"question": architect_input(fixture)}, contest.start_seconds, log
        )
    except Broken as broken:
        return failed_submission(broken, contest, log.notes)
    return checked_submission(reply.answer, fixture, log.notes)


def play(contest: Contest, match: Match, bot: Json, share: float) -> Generator[Json, Any, Result]:
    maze = match.submission.maze
    if maze is None:
        return match.result(None)
    if match.solver.command:
        return (yield from play_visitor(contest, match, maze, bot))
    playing = solving(maze, match.solver.name)
    while True:
        try:
            next(playing)
        except StopIteration as end:
            return match.result(end.value)
        yield {"share": share}  # A chance to cancel.


def play_visitor(
    contest: Contest, match: Match, maze: Maze, bot: Json
) -> Generator[Json, Any, Result]:
    referee, log = Referee(contest, match, maze), Log(LONGEST_LOG)
    try:
        while not referee.game.over:
            log.move += 1
            view, seconds = referee.question()
            name, more = ("bots.answer", {}) if referee.game.steps else ("bots.begin", bot)
            reply = yield from run_in_sandbox(name, more | {"question": view}, seconds, log)
            referee.hear(reply.answer)
    except Broken as broken:
        return referee.result(log.notes, broken)
    return referee.result(log.notes)


@offered
def from_file(base64: str, size: int) -> Json:
    records.check_size(size)
    results = records.read(b64decode(base64))
    if not results.games:
        raise InputError("This results file has no games in it yet.")
    return tournament_of(results)


def tournament_of(results: Results, remark: str = "") -> Json:
    contest, (_, head, rows) = results.contest, tables.pairings(results)
    played = f"{len(results.games):,}" + f" of {contest.length:,}" * (
        len(results.games) < contest.length
    )
    sizes = ", ".join(map(str, contest.sizes))
    heat = [
        [
            heat_of(results.pairings.get((architect.name, solver.name), 0))
            for solver in results.solvers
        ]
        for architect in results.architects
    ]
    return {
        "said": f"{played} games at size {sizes}, from seed {contest.seed}. {remark}",
        "boards": [table._asdict() for table in tables.leaderboards(results)],
        "pairings": {"head": head, "rows": rows, "heat": heat},
        "architects": [it.name for it in results.architects],
        "solvers": [it.name for it in results.solvers],
        "games": [game._asdict() for game in results.games],
        "markdown": tables.markdown(results),
    }


def heat_of(score: float) -> float:
    """From 0 at a score of 0.1 to 1 at 1,000."""
    return round(min(1, log10(max(score, 0.1)) / 4 + 0.25), 2)


@offered
def replay(game: Json) -> Json:
    result = records.read_result(game)
    played = result.game()
    pairing = printable(f"{result.architect} against {result.solver}")
    return {
        "title": f"Game {result.number:,}: {pairing}",
        "said": tables.summary(result),
        "scene": played and {**outline(played.maze), "exits": all_exits(played.maze)},
        "trail": played and trail(played.maze, played.moves[:LONGEST_REPLAY]),
    }


@offered
def program(role: str, code: str) -> Json:
    source = programs.program(role, checked_code(code))
    return download(f"{role}.py", source.encode(errors="replace"))
