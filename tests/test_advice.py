"""Advice is true for the book and the queens: each value that a message names is typed back."""

import re
from random import Random
from types import SimpleNamespace

import pytest

from clew import InputError
from clew.bridge.calls.book import book_of
from clew.maze.printing.difficulty import GRADES
from clew.maze.printing.generating import BookMaze
from clew.maze.printing.looks import layout_of
from clew.queens.answer import read
from clew.queens.table import read_table

NUMBER = r"\d+(?:,\d{3})*"
ADVICE = {
    r"Try (\d) to a page": "per-page",
    r"easier mazes: up to ([A-Z][a-z ]+)\.": "hardest",
    r"Ask for (\d+) mazes": "count",
    r"but “(.+)” would do": None,
    r"end at ([A-Z][a-z ]+) or above": None,
    rf"number from ({NUMBER}) to": None,
    rf"number from {NUMBER} to ({NUMBER})": None,
    r"must be one of (\w[\w-]*),": None,
    r"must be one of .*, ([\w-]+):": None,
    r"such as (\d+\.\.\d+)": None,
    r"so write (\d+\.\.\d+)": None,
}
"""Each with its field, if that is not the one refused."""
GRADE_NAMES = {grade.word: name for name, grade in GRADES.items()}


@pytest.fixture(autouse=True)
def uncarved(monkeypatch):
    """Carving takes seconds. The advice depends only on the layouts."""

    def blanks(planned, seed):
        layouts = (layout_of(it.look, it.size) for it in planned)
        mazes = (SimpleNamespace(layout=it) for it in layouts)
        return [BookMaze(maze, 0, 0, *it) for maze, it in zip(mazes, planned, strict=True)]

    monkeypatch.setattr("clew.maze.printing.puzzles.puzzles", blanks)


def number(dice, high):
    return dice.choice([str(dice.randint(1, high))] * 9 + ["0", "", "2.5", "9" * 25])


LOOKS = [
    {},
    {"grid": "hex"},
    {"grid": "circle"},
    {"shape": "star"},
    {"shape": "cat"},
    {"shape": "mix", "word": "Li"},
    *({"word": it} for it in ("Li", "Emma", "Jo-Ann")),
]


def a_book(dice):
    easiest, hardest = dice.choices([*GRADES] * 5 + ["banana"], k=2)
    choices = {
        "count": dice.choice([number(dice, 9)] * 9 + ["201"]),
        "easiest": easiest,
        "hardest": hardest,
        "page": dice.choice(["a4", "letter"] * 9 + ["A3"]),
        "per-page": dice.choice("1246" * 5 + "3"),
        "title": dice.choice(["Mazes"] * 9 + ["Mia 🦄"]),
        "grid": "square",
        "shape": "none",
        "story": dice.choice(["none", "bee"]),
        "cover": "no",
        "seed": number(dice, 99),
    }
    if hardest in list(GRADES)[:4] and dice.random() < 0.4:
        choices |= {"count": number(dice, 5)} | dice.choice(LOOKS)
    return choices, lambda it: book_of(it).warnings


def a_board(dice):
    choices = {name: number(dice, 10 ** dice.randint(1, 7)) for name in "nx"}
    return choices, lambda it: read(**it) and []


def a_table(dice):
    def ends():
        return "..".join(number(dice, 300) for _ in range(dice.choice([1, 2, 2, 2, 3])))

    return {"ns": ends(), "xs": ends()}, lambda it: read_table(**it) and []


def said(choices, warnings):
    """Each message, with the field that it refuses."""
    try:
        return [(it, None) for it in warnings(choices)]
    except InputError as refusal:
        return [(str(refusal), refusal.field)]


def typed_in(choices, field, value):
    choices = choices | {field: GRADE_NAMES.get(value, value)}
    if field == "hardest" and choices["easiest"] in GRADES:  # The page pushes that along.
        choices["easiest"] = min(choices["easiest"], choices["hardest"], key=[*GRADES].index)
    if field == "easiest" and choices["hardest"] in GRADES:
        choices["hardest"] = max(choices["easiest"], choices["hardest"], key=[*GRADES].index)
    return choices


@pytest.mark.parametrize(("asked", "kinds"), [(a_book, 9), (a_board, 2), (a_table, 4)])
def test_advice_is_true(asked, kinds):
    dice, tried = Random(24), set()
    for _ in range(200):
        choices, warnings = asked(dice)
        for message, refused in said(choices, warnings):
            assert "--" not in message
            found = [
                (pattern, field or refused, value)
                for pattern, field in ADVICE.items()
                for value in re.findall(pattern, message)
            ]
            tried |= {pattern for pattern, _, _ in found}
            assert refused or found or asked is not a_book, message
            # A refusal offers alternatives, but a warning's changes are made together.
            for changes in [[it] for it in found] if refused else [found]:
                changed = choices
                for _, field, value in changes:
                    changed = typed_in(changed, field, value)
                # A refusal may give way to another field's, or to the table's.
                left = [
                    text
                    for text, its in said(changed, warnings)
                    if (its == refused if refused else its or text[:9] == message[:9])
                ]
                assert not [it for it in left if not re.match("There is no|A table", it)], (
                    choices,
                    message,
                )
    assert len(tried) == kinds
