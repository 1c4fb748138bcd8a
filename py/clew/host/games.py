"""One maze or one game, from a built-in bot or from a program."""

from clew.arena.contest import Contest, Fixture
from clew.arena.referee import (
    Match,
    Referee,
    Submission,
    architect_input,
    checked_submission,
    failed_submission,
)
from clew.arena.results import Result
from clew.faults import Broken
from clew.host.processes import Runner
from clew.maze import build, solve
from clew.maze.formats.detect import LARGEST_FILE

LONGEST_ANSWER = 65_536
HINTS = {
    True: "Does it end each answer with a newline, and flush its output?",
    False: "It must print its move and exit.",
}
"""For a solver that is late, by whether it is streaming."""


def ask_architect(contest: Contest, fixture: Fixture) -> Submission:
    architect = fixture.architect
    if not architect.command:
        return Submission(build(fixture.size, fixture.seed, architect=architect.name))
    with Runner(architect.command, architect.folder, LARGEST_FILE) as program:
        try:
            output = program.run(architect_input(fixture), contest.start_seconds)
        except Broken as broken:
            return failed_submission(broken, contest, program.log.notes)
        return checked_submission(output.decode(errors="replace"), fixture, program.log.notes)


def play(contest: Contest, match: Match) -> Result:
    solver, maze = match.solver, match.submission.maze
    if maze is None or not solver.command:
        return match.result(solve(maze, solver=solver.name) if maze else None)
    referee = Referee(contest, match, maze)
    with Runner(solver.command, solver.folder, LONGEST_ANSWER) as program:
        try:
            while not referee.game.over:
                program.log.move += 1
                view, seconds = referee.question()
                # The challenge's kit writes no final newline, and closes the input.
                answer = (
                    program.ask(f"{view}\n", seconds)
                    if solver.streaming
                    else program.run(view, seconds)
                )
                if not answer.strip():
                    raise Broken("crashed", "It exited without an answer.")
                referee.hear(answer.decode(errors="replace"))
        except Broken as broken:
            late = Broken("timeout", HINTS[solver.streaming])
            return referee.result(program.log.notes, late if broken.status == "timeout" else broken)
        return referee.result(program.log.notes)
