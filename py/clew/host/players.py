"""One maze or one game, from a built-in bot or from a program."""

from clew.arena.contest import Contest, Fixture
from clew.arena.referee import Design, Match, Umpire, brief, inspected, undelivered
from clew.arena.results import Result
from clew.faults import Broken
from clew.host.processes import Runner
from clew.maze import build, solve
from clew.maze.files import LARGEST_FILE

LONGEST_ANSWER = 65_536
HINTS = {
    True: "Does it end each answer with a newline, and flush its output?",
    False: "It must print its move and exit.",
}
"""For a solver that is late, by whether it is streaming."""


def design(contest: Contest, fixture: Fixture) -> Design:
    architect = fixture.architect
    if not architect.command:
        return Design(build(fixture.size, fixture.seed, architect=architect.name))
    with Runner(architect.command, architect.folder, LARGEST_FILE) as program:
        try:
            output = program.run(brief(fixture), contest.start_seconds)
        except Broken as broken:
            return undelivered(broken, contest, program.log.notes)
        return inspected(output.decode(errors="replace"), fixture, program.log.notes)


def play(contest: Contest, match: Match) -> Result:
    solver, maze = match.solver, match.design.maze
    if maze is None or not solver.command:
        return match.result(solve(maze, solver=solver.name) if maze else None)
    umpire = Umpire(contest, match, maze)
    with Runner(solver.command, solver.folder, LONGEST_ANSWER) as program:
        try:
            while not umpire.game.over:
                program.log.move += 1
                view, seconds = umpire.question()
                # The challenge's kit writes no final newline, and closes the input.
                answer = (
                    program.ask(f"{view}\n", seconds)
                    if solver.streaming
                    else program.run(view, seconds)
                )
                if not answer.strip():
                    raise Broken("crashed", "It exited without an answer.")
                umpire.hear(answer.decode(errors="replace"))
        except Broken as broken:
            late = Broken("timeout", HINTS[solver.streaming])
            return umpire.result(program.log.notes, late if broken.status == "timeout" else broken)
        return umpire.result(program.log.notes)
