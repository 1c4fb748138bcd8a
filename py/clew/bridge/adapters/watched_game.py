"""One game on the workbench, told to the page as it is played."""

from functools import partial
from itertools import islice
from typing import Literal, TypedDict

from clew.arena.bot_log import BotLog
from clew.arena.circles import CircleWatch
from clew.arena.contest import Contest, Entrant
from clew.arena.referee import Answer, Question, Said, commissioning, questioning
from clew.arena.visitor_bot import Mistake, VisitorBot
from clew.arena.wrong_answers import listed
from clew.bridge.messages.mazes import HEX, Outline, ShownMark, Steps, outline, shown_marks, trail
from clew.bridge.messages.protocol import PartialResult, Work, partial_result
from clew.bridge.messages.thinker import Thinker, thinker
from clew.faults import Note
from clew.jobs import adapt
from clew.maze import bots
from clew.maze.building import Building, wall_by_wall
from clew.maze.game import Game
from clew.maze.grid import DOWN, RIGHT, Wall, index
from clew.maze.rules import SEED, Maze

LONGEST_LOG, MOST_MARKS, MOST_MOVES = 400_000, 200_000, 200_000
MOST_UNTOLD_MOVES, MOST_UNTOLD_SECONDS = 256, 0.03
ALLOWANCE = Contest().allowance(Entrant("", streaming=True))


class BuiltMaze(Outline):
    kind: Literal["maze"]
    exits: str
    """Before any of the changes."""
    changes: list[tuple[int, int]]
    """Each wall that went up or came down: a cell and its side."""


class Start(TypedDict):
    kind: Literal["start"]
    trail: Steps
    thinker: Thinker | None


class Decision(TypedDict):
    choices: str
    returned: str
    line: int


class Moves(TypedDict):
    """What has happened since the last of these."""

    kind: Literal["moves"]
    trail: Steps
    decisions: list[Decision]
    marks: list[ShownMark]
    log: list[Note]


class Pause(TypedDict):
    """The page replies when the visitor wants to go on."""

    kind: Literal["pause"]
    mistake: Mistake
    step: int
    circle: list[int]
    log: list[Note]


Update = BuiltMaze | Start | Moves | Pause


class TooLong(Exception):
    pass


def telling(update: Update) -> PartialResult[Update]:
    return partial_result(update)


def built_maze(maze: Maze, building: Building | None = None) -> BuiltMaze:
    before, changes = building or (maze.exits, [])
    return {
        **outline(maze),
        "kind": "maze",
        "exits": before.translate(HEX).decode(),
        "changes": changes,
    }


def wall_order(detail: str, size: int) -> list[Wall]:
    """The walls in what `clew.guest.bots` says of an architect."""
    numbers = iter(int(word) for word in detail.split() if word.isdecimal() and len(word) < 4)
    return [
        (index(min((a, b), (c, d)), size), RIGHT if a == c else DOWN)
        for a, b, c, d in zip(numbers, numbers, numbers, numbers, strict=False)
    ]


class WatchedGame:
    def __init__(self, size: int) -> None:
        self.log = BotLog(LONGEST_LOG, size, MOST_MARKS)
        self.mistake: Mistake | None = None
        """What stopped it short."""
        self._decisions: list[Decision] = []
        self._moves_told = self._marks_told = self._notes_told = 0
        self._untold_seconds = 0.0
        self._told_at: int | None = None
        """The cell that the page last heard of."""
        self._paused_for: set[str] = set()

    def commission(self, bot: VisitorBot, size: int, seed: int) -> Work[Update, Maze | None]:
        """Get a maze from the visitor's architect. One that cannot be played is still shown."""
        asking = commissioning(size, seed, ALLOWANCE.start, self.log)
        made = yield from adapt(asking, partial(self._ask, bot))
        if made.cause:
            self.mistake = bot.mistake(made.cause)
        if maze := made.maze or made.rejected:
            order = wall_order(bot.returns[0].detail, maze.size)
            yield telling(built_maze(maze, wall_by_wall(maze, order)))
        return made.maze

    def play(self, maze: Maze, solver: VisitorBot | str) -> Work[Update, Game]:
        """Send in the visitor's solver, or a built-in one."""
        game = self._game = Game(maze)
        self._here = index(maze.start, maze.size)
        self._circles = CircleWatch(self._here)
        thinking = thinker(solver, maze) if isinstance(solver, str) else None
        yield telling(Start(kind="start", trail=trail(maze, ""), thinker=thinking))
        try:
            if isinstance(solver, str):
                yield from self._play_built_in(solver)
            else:
                asking = questioning(game, ALLOWANCE, self.log)
                ending = yield from adapt(asking, partial(self._ask_for_move, solver))
                if ending.status:
                    self.mistake = solver.mistake(ending.cause)
        except TooLong:
            self.mistake = Mistake(text=f"The workbench stops at {MOST_MOVES:,} moves.", line=0)
        yield self._news()
        return game

    def _play_built_in(self, solver: str) -> Work[Update, None]:
        game = self._game
        answers = bots.walk(solver, game.view, SEED.default)
        while not game.over:
            yield from self._look_back()
            choices, cell = listed(game.view.choices), next(answers)
            self._decisions.append(Decision(choices=choices, returned=str(cell), line=0))
            game.step(cell)

    def _ask(self, bot: VisitorBot, question: Question | None) -> Work[Update, Answer]:
        assert question is not None
        return (yield from bot.answer(self.log, question))

    def _ask_for_move(self, bot: VisitorBot, question: Question | None) -> Work[Update, Answer]:
        yield from self._look_back()
        answer = yield from self._ask(bot, question)
        line, returned = bot.returns[-1]
        choices = listed(self._game.view.choices)
        self._decisions.append(Decision(choices=choices, returned=returned[:100], line=line))
        self._untold_seconds += answer.seconds if isinstance(answer, Said) else 0
        return answer

    def _look_back(self) -> Work[Update, None]:
        """Between moves: tell the page what is due, and pause once for each kind of mistake."""
        game = self._game
        if not game.steps:
            return
        if game.steps >= MOST_MOVES:
            raise TooLong
        last, here = self._decisions[-1], index(game.view.position, game.maze.size)
        circle = self._circles.step(here)
        stayed, self._here = here == self._here, here
        if stayed:
            yield from self._pause("wrong", wrong_answer(game.steps, last), [])
        elif circle:
            mistake = Mistake(text=going_round(circle), line=last["line"])
            yield from self._pause("circle", mistake, circle)
        # The first moves are told at once, and later ones in ever longer stretches.
        is_due = len(self._decisions) >= min(self._moves_told, MOST_UNTOLD_MOVES)
        if self._decisions and (is_due or self._untold_seconds > MOST_UNTOLD_SECONDS):
            yield self._news()

    def _pause(self, kind: str, mistake: Mistake, circle: list[int]) -> Work[Update, None]:
        if kind not in self._paused_for:
            self._paused_for.add(kind)
            yield self._news()
            step, log = self._game.steps - 1, list(self.log.notes)
            yield telling(Pause(kind="pause", mistake=mistake, step=step, circle=circle, log=log))

    def _news(self) -> PartialResult[Update]:
        """The end of a long log is left for a pause, or for the end of the game."""
        game, log = self._game, self.log
        news = Moves(
            kind="moves",
            trail=trail(game.maze, game.moves[self._moves_told :], self._told_at),
            decisions=self._decisions,
            marks=shown_marks(log.marks[self._marks_told :]),
            log=list(islice(log.beginning, self._notes_told, None)),
        )
        self._decisions, self._untold_seconds = [], 0
        self._moves_told, self._told_at = game.steps, news["trail"]["cells"][-1]
        self._marks_told, self._notes_told = len(log.marks), len(log.beginning)
        return telling(news)


def wrong_answer(move: int, decision: Decision) -> Mistake:
    returned = decision["returned"]
    may = f"one of view.choices: {decision['choices']}"
    text = f"Move {move:,}: it returned {returned}, and may return {may}."
    if returned == "None":
        text += " Is a return missing?"
    return Mistake(text=text, line=decision["line"])


def going_round(circle: list[int]) -> str:
    if len(circle) == 3:
        return "It keeps going to and fro between the same two cells."
    return f"It keeps going round the same circle of {len(circle) - 1} steps."
