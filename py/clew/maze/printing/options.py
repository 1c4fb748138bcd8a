"""The options of a maze book, from which the page's form and the command are both built.

There are three kinds. The name is the command's flag, and the label is shown on the form:

    Whole(name, label, least, most, default, help)       a whole number
    Choice(name, label, menu, default, help)             one value from a menu
    Typed(name, label, default, help, rule, parser)      text, where `rule` says what is accepted
"""

from clew.maze.printing import parsing
from clew.maze.printing.difficulty import GRADES
from clew.maze.printing.layouts.outlines import SHAPES
from clew.maze.printing.parsing import parse_ages, parse_sizes, parse_title, parse_word
from clew.maze.printing.stories import STORIES
from clew.parameters import LONGEST_TEXT, Choice, Typed, Whole

# What each typed option accepts, for its help and its error message.
SIZE_RULE = f"sizes from {parsing.SMALLEST} to {parsing.LARGEST}, or grades ({', '.join(GRADES)})"
AGE_RULE = f"years from {parsing.YOUNGEST} to {parsing.OLDEST}, as in 5 or 5..8"
TITLE_RULE = f"up to {LONGEST_TEXT} Latin, Greek or Cyrillic characters"
WORD_RULE = f"up to {parsing.MOST_LETTERS} Latin, Greek or Cyrillic letters"

# The values of each menu, with their titles.
MAZES_PER_PAGE = {"1": "1", "2": "Up to 2", "4": "Up to 4", "6": "Up to 6"}
GRIDS = {"square": "Squares", "hex": "Hexagons", "circle": "Rings"}
OUTLINES = {"none": "None", **{name: it.title for name, it in SHAPES.items()}, "mix": "A mix"}
PICTURES = {"none": "Arrows", **{name: it.title for name, it in STORIES.items()}, "mix": "A mix"}

COUNT = Whole("count", "Mazes", 1, 200, 12, "How many mazes")

PAPER = Choice("page", "Paper", {"a4": "A4", "letter": "Letter"}, "a4", "The size of the paper")
PER_PAGE = Choice("per-page", "Mazes to a page", MAZES_PER_PAGE, "2", "The most mazes on a page")
GRID = Choice("grid", "Cells", GRIDS, "square", "The shape of the cells")
SHAPE = Choice("shape", "Outline", OUTLINES, "none", "The outline that the mazes fill")
STORY = Choice("story", "Story", PICTURES, "none", "The pictures at the start and the goal")

SIZES_HELP = "From how easy to how hard, as in 6..30"
SIZES = Typed("sizes", "Sizes", "easy..hard", SIZES_HELP, SIZE_RULE, parse_sizes)
AGE = Typed("age", "The age", "", "The solver's age, which chooses the sizes", AGE_RULE, parse_ages)
TITLE = Typed("title", "Title", "Mazes", "The heading of each page", TITLE_RULE, parse_title)
WORD = Typed("word", "The name", "", "A name whose letters the mazes fill", WORD_RULE, parse_word)
