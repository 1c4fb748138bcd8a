"""Advice is true: what a message recommends is accepted when typed back, and cures its complaint."""

import re
from collections import Counter
from inspect import signature
from random import Random

import pytest

from clew import InputError, knot
from clew.bridge.calls.knot import describe
from clew.bridge.calls.knot_purposes import purposes
from clew.cli.knot import knot as command
from clew.knot.export import checked_export, warnings
from clew.knot.options import FLAGS
from clew.knot.platforms import HOST, WEBSITE
from clew.knot.reading import DEFAULTS, OPTIONS
from clew.knot.styles import STYLES

PHRASES = [
    r"(?P<field>degree) (?P<value>\d+)",
    r"an? (?P<field>\w+) of (?P<value>.+)",
    r"the (?P<value>\w+) (?P<field>style)",
    r"(?P<value>[A-Z]{3})(?P<field>)",
    r"leaving out the (?P<field>\w+)(?P<value>)",
]


def length(dice):
    amount = 10 ** dice.uniform(0.5, 4.4)
    return f"{amount:.{dice.choice([0, 0, 2])}f}{dice.choice(['mm', 'mm', 'px', 'in', 'cm', ''])}"


def page(dice):
    sides = f"{dice.randint(20, 9000)}x{dice.randint(20, 9000)}{dice.choice(['', 'mm'])}"
    return dice.choice(["A0", "A4", "A4", "A6", "Letter", sides, sides])


VALUES = {
    "size": lambda dice: dice.choice([length(dice)] * 9 + ["A3"]),
    "page": page,
    "margin": lambda dice: f"{dice.uniform(0, 150):.1f}{dice.choice(['mm', 'mm', 'px', ''])}",
    "orientation": lambda dice: "landscape",
    "weight": lambda dice: f"{dice.uniform(0.25, 2):.2f}",
    "fill": lambda dice: "gold",
    "base": lambda dice: "2mm",
    "ribbon": lambda dice: dice.choice(["0.5", "0.8", "1.5", "2"]),
    "text": lambda dice: dice.choice(["", "Ada", "Ada Lovelace\n10 December 1815"]),
}


def typed(dice, fields, chance):
    return {
        it: VALUES[it](dice) if it in VALUES and dice.random() < chance(it) else DEFAULTS[it]
        for it in fields
    } | {"degree": str(dice.choice([2, 3, 4, 5, 6, dice.randint(2, 12), dice.randint(7, 12)]))}


def in_command(dice):
    """Some choices, and a function from choices to the warnings that they bring."""
    name, style = dice.choice(list(STYLES.items()))
    its = [field.name for field in style.fields]
    choices = typed(dice, DEFAULTS, lambda field: 0.45 if field in its else 0.04)
    format = dice.choice([*style.formats * 6, "dxf", "png"])
    return choices | {"style": name, "format": format}, lambda it: warnings(
        checked_export(it, HOST)
    )


def on_page(dice):
    purpose = dice.choice(list(purposes().values()))
    style = dice.choice(purpose["styles"])

    def said(choices):
        assert choices["format"].lower() in purpose["formats"]
        return warnings(checked_export(choices, WEBSITE))

    choices = typed(dice, style["fields"], lambda field: 0.6)
    return choices | {"style": style["name"], "format": dice.choice(purpose["formats"])}, said


def change_in(way):
    found = [
        next(filter(None, (re.fullmatch(phrase, part) for phrase in PHRASES)))
        for part in way.split(" with ")
    ]
    return {it["field"] or "format": it["value"] for it in found}


def kind(message):
    return re.sub(r"[\d,.×]+ ?(mm|px|in\b)?| ", "", message.partition(" Try ")[0])


@pytest.mark.parametrize(("asked", "least_kinds"), [(in_command, 20), (on_page, 12)])
def test_advice_is_true(asked, least_kinds):
    dice, tried = Random(24), Counter()
    for _ in range(600):
        choices, said = asked(dice)
        try:
            messages = said(choices)
        except InputError as refusal:
            messages = [str(refusal)]
        for message in messages:
            assert "--" not in message
            ways = message.partition(" Try ")[2].removesuffix(".")
            for change in map(change_in, ways.split(", or ") if ways else []):
                assert change.keys() <= choices.keys(), message
                assert kind(message) not in map(kind, said(choices | change)), (choices, message)
                tried[kind(message)] += 1
    assert len(tried) >= least_kinds


@pytest.mark.parametrize(
    ("choices", "advice"),
    [
        ({"page": "A4", "orientation": "landscape", "size": "3m"}, "Try a size of 200.7 mm."),
        ({"page": "A4", "size": "3m", "margin": "1m"}, "a margin of 94.5 mm with a size of 21 mm"),
        ({"page": "A4", "degree": "6"}, "Try a page of A2, or degree 5."),
    ],
)
def test_advice_reckons_with_the_page(choices, advice):
    try:
        [said] = describe({"degree": "4", "style": "plot", **choices}, ["svg"])["warnings"]
    except InputError as refusal:
        said = str(refusal)
    assert advice in said


def test_the_command_and_the_library_take_every_option():
    names = {it.name for it in OPTIONS if it not in FLAGS.values()} | FLAGS.keys()
    assert signature(knot.render).parameters.keys() - {"degree", "format", "progress"} == names
    assert {it.name for it in command.params} - {"degree", "output", "code"} == names
