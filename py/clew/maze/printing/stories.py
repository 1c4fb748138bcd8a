"""The stories that mark a printed maze's start and goal, such as a mouse that looks for cheese.

Each picture is an SVG path in a square of side `SIDE`, where `O x y rx ry` adds an ellipse.
"""

from typing import NamedTuple

SIDE = 24


class Story(NamedTuple):
    """A title, and the pictures that the character looks for by turns."""

    title: str
    goals: tuple[str, ...]


class Scene(NamedTuple):
    """The names of the pictures at one maze's start and goal."""

    seeker: str
    goal: str


STORIES = {
    "mouse": Story("Mouse and cheese", ("cheese", "apple", "house", "strawberry")),
    "bee": Story("Bee and flower", ("flower", "hive", "strawberry", "apple")),
    "rabbit": Story("Rabbit and carrot", ("carrot", "strawberry", "flower", "house")),
    "rocket": Story("Rocket and planet", ("planet", "moon", "star")),
}


def scene_of(story: str, number: int) -> Scene | None:
    """Return the scene for the maze with this number, counted from 1, or None for "none"."""
    seekers = [it for it in STORIES if story in (it, "mix")]
    if not seekers:
        return None
    turn, at = divmod(number - 1, len(seekers))
    goals = STORIES[seekers[at]].goals
    return Scene(seekers[at], goals[turn % len(goals)])


# fmt: off
PICTURES = {
    "mouse": "M5 17 C0 18 -1 12 2.5 8 M9 19 V21.5 H11 M15 19 V21.5 H17 "
        "M4.5 17 C4 9 12 7.5 16 11 L22.5 16 Q20 19 16 19 H7 Q4.5 19 4.5 17 Z "
        "O14.5 8.2 3.4 3.4 O14.5 8.2 1.5 1.5 O18 14.2 .3 .3 O22.7 16 .6 .6",
    "cheese": "M1 12 L16 4 Q22 6 23 12 V21 H1 Z M1 12 H23 "
        "O6 16.5 1.9 1.9 O12.5 17.8 1.2 1.2 O18.5 15.8 1.7 1.7 O15 8.6 2 1",
    "bee": "O8.5 6.5 3 4.5 O14 6.5 3 4.5 M3 15 H.5 M19 11 Q20 7.5 23 7 O12 15 9 6 "
        "M7.5 9.9 Q6 15 7.5 20.1 M11 9 Q9.5 15 11 21 M14.5 9.3 Q13 15 14.5 20.7 "
        "O17.8 13.6 .3 .3 M17 17 Q18.5 17.8 19.8 16.6",
    "flower": "M12 14 V24 M12 22.5 Q13 17.5 19 17.5 Q18 22.5 12 22.5 Z "
        "O12 3.7 3 3 O16.6 7 3 3 O14.8 12.4 3 3 O9.2 12.4 3 3 O7.4 7 3 3 O12 8.5 2.6 2.6",
    "rabbit": "O8.5 6.8 2.4 6.3 O15.5 6.8 2.4 6.3 O12 17 7.5 6.3 "
        "O9 15.3 .3 .3 O15 15.3 .3 .3 M11.2 17.7 H12.8 L12 18.7 Z "
        "M9.8 20 Q11.5 21 12 18.7 Q12.5 21 14.2 20 M6 18 L1.5 17 M6 19.5 L2 21 "
        "M18 18 L22.5 17 M18 19.5 L22 21",
    "carrot": "M16 8 Q15 3 17.5 .5 Q20 4 16 8 Z M16 8 Q21 9 23.5 6.5 Q20 4 16 8 Z M16 8 L22 2 "
        "M1.5 22.5 Q5 13 10.5 7.8 Q13.5 5.5 16 8 Q18.5 10.5 16.2 13.5 Q11 19 1.5 22.5 Z "
        "M8.5 10.2 L11 12.5 M11.3 17.3 L9.3 15.3 M5 15.8 L6.5 17.2",
    "rocket": "M10 18 Q10 22 12 24 Q14 22 14 18 Z M8 12.5 L4 17 V21 L8.5 18 Z "
        "M16 12.5 L20 17 V21 L15.5 18 Z M12 .5 C17 5 17.5 12 15.5 18 H8.5 "
        "C6.5 12 7 5 12 .5 Z O12 9 2 2",
    "planet": "M7 10 C-6 18 3 19.5 13.5 14.5 C24 9.5 28 3 15 7 O12 12 7 7 "
        "M5.7 16.6 Q9.5 16.3 13.5 14.5 Q16.5 13 19 11.2 O10 9.5 1.2 1.2",
    "apple": "M12 8 Q12 4 10 1.5 M12.3 5 Q14 .5 19 1.5 Q17.5 6 12.3 5 Z M12 8 C18 4 23 8.5 21.5 15 "
        "C20 22 15.5 24 12 22 C8.5 24 4 22 2.5 15 C1 8.5 6 4 12 8 Z M5.5 14 Q5 11 7.5 10",
    "strawberry": "M12 23.5 C6 21 2 13 4 8.5 C6 4.5 18 4.5 20 8.5 C22 13 18 21 12 23.5 Z M12 4 V.5 "
        "M12 4 L6 2.5 L8 5.5 L5.5 8.5 L10 7.5 L12 10.5 L14 7.5 L18.5 8.5 L16 5.5 L18 2.5 Z "
        "M7.5 12 V13 M12 13.5 V14.5 M16.5 12 V13 M9.5 17 V18 M14.5 17 V18",
    "house": "M16 8 V3 H19 V10 Z M4 12 H20 V23 H4 Z M1 12 L12 2 L23 12 Z M7 23 V15.5 H11.5 V23 "
        "M14 15.5 H17.5 V19 H14 Z",
    "hive": "M2.5 22 C2 9 6 2.5 12 2.5 C18 2.5 22 9 21.5 22 Z M6 6.5 H18 M3.8 11 H20.2 M2.8 15.5 H21.2 "
        "M9 22 C9 16.5 15 16.5 15 22 M.5 22 H23.5",
    "moon": "M14 1.5 C-2 1.5 -2 22.5 13 22.5 Q19 22.5 22 17 C10 20 6 7 14 1.5 Z "
        "O6.5 11 .3 .3 M6 16 Q8 18 10 17",
    "star": "M12 1 L15.4 8.3 L23.4 9.3 L17.5 14.8 L19 22.7 L12 18.8 L5 22.7 L6.5 14.8 L.6 9.3 "
        "L8.6 8.3 Z O10 11.5 .3 .3 O14 11.5 .3 .3 M10 14.3 Q12 16.3 14 14.3",
}
# fmt: on
