"""Pairs of pictures to mark a printed maze's start and goal, such as a mouse and cheese.

Each picture is path text for `drawing.paths.parse_path`, in a square of side `SIDE`.
"""

from typing import NamedTuple

SIDE = 24


class Story(NamedTuple):
    """A title, the picture at the start, and the picture at the goal."""

    title: str
    seeker: str
    goal: str


# fmt: off
STORIES = {
    "mouse": Story(
        "Mouse and cheese",
        "M5 17 C0 18 -1 12 2.5 8 M9 19 V21.5 H11 M15 19 V21.5 H17 "
        "M4.5 17 C4 9 12 7.5 16 11 L22.5 16 Q20 19 16 19 H7 Q4.5 19 4.5 17 Z "
        "O14.5 8.2 3.4 3.4 O14.5 8.2 1.5 1.5 O18 14.2 .3 .3 O22.7 16 .6 .6",
        "M1 12 L16 4 Q22 6 23 12 V21 H1 Z M1 12 H23 "
        "O6 16.5 1.9 1.9 O12.5 17.8 1.2 1.2 O18.5 15.8 1.7 1.7 O15 8.6 2 1",
    ),
    "bee": Story(
        "Bee and flower",
        "O8.5 6.5 3 4.5 O14 6.5 3 4.5 M3 15 H.5 M19 11 Q20 7.5 23 7 O12 15 9 6 "
        "M7.5 9.9 Q6 15 7.5 20.1 M11 9 Q9.5 15 11 21 M14.5 9.3 Q13 15 14.5 20.7 "
        "O17.8 13.6 .3 .3 M17 17 Q18.5 17.8 19.8 16.6",
        "M12 14 V24 M12 22.5 Q13 17.5 19 17.5 Q18 22.5 12 22.5 Z "
        "O12 3.7 3 3 O16.6 7 3 3 O14.8 12.4 3 3 O9.2 12.4 3 3 O7.4 7 3 3 O12 8.5 2.6 2.6",
    ),
    "rabbit": Story(
        "Rabbit and carrot",
        "O8.5 6.8 2.4 6.3 O15.5 6.8 2.4 6.3 O12 17 7.5 6.3 "
        "O9 15.3 .3 .3 O15 15.3 .3 .3 M11.2 17.7 H12.8 L12 18.7 Z "
        "M9.8 20 Q11.5 21 12 18.7 Q12.5 21 14.2 20 M6 18 L1.5 17 M6 19.5 L2 21 "
        "M18 18 L22.5 17 M18 19.5 L22 21",
        "M16 8 Q15 3 17.5 .5 Q20 4 16 8 Z M16 8 Q21 9 23.5 6.5 Q20 4 16 8 Z M16 8 L22 2 "
        "M1.5 22.5 Q5 13 10.5 7.8 Q13.5 5.5 16 8 Q18.5 10.5 16.2 13.5 Q11 19 1.5 22.5 Z "
        "M8.5 10.2 L11 12.5 M11.3 17.3 L9.3 15.3 M5 15.8 L6.5 17.2",
    ),
    "rocket": Story(
        "Rocket and planet",
        "M10 18 Q10 22 12 24 Q14 22 14 18 Z M8 12.5 L4 17 V21 L8.5 18 Z M16 12.5 L20 17 V21 L15.5 18 Z "
        "M12 .5 C17 5 17.5 12 15.5 18 H8.5 C6.5 12 7 5 12 .5 Z O12 9 2 2",
        "M7 10 C-6 18 3 19.5 13.5 14.5 C24 9.5 28 3 15 7 O12 12 7 7 "
        "M5.7 16.6 Q9.5 16.3 13.5 14.5 Q16.5 13 19 11.2 O10 9.5 1.2 1.2",
    ),
}
# fmt: on
