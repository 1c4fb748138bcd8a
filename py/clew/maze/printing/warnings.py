"""Warnings about a maze book. Each names a change that removes it.

A *grade* is a band of difficulty, such as "Easy", with the age that it suits and the narrowest
passage in which a child of that age can draw.
"""

from collections.abc import Iterator

from clew.maze.printing import contents, difficulty, looks, options, paging


def warnings_about(book: contents.Contents) -> Iterator[str]:
    if widths := too_narrow(book, book.sheet.per_page):
        grades = [difficulty.grade_of_size(entry.size) for entry in book.mazes]
        worst = min(widths, key=lambda at: widths[at] / grades[at].narrowest)
        grade, rounded_down = grades[worst], int(10 * widths[worst]) / 10
        yield (
            f"Some mazes have passages of {rounded_down} mm, which is narrow for a pencil at age "
            f"{grade.age}: they should be at least {grade.narrowest} mm. Try {cure(book)}."
        )
    if len(book.mazes) > book.count_asked:
        yield (
            f"The book has {len(book.mazes)} mazes instead of {book.count_asked}, so that the "
            f"whole name fits at this age. Ask for {len(book.mazes)} mazes or more."
        )


def too_narrow(book: contents.Contents, per_page: int) -> dict[int, float]:
    """Return the printed width of each maze that is too narrow for its grade, by its index."""
    pages = paging.puzzle_pages(book.mazes, book.sheet._replace(per_page=per_page))
    fits = (paging.fit(book.mazes[n - 1], page.sheet) for page in pages for n in page.numbers)
    return {at: fit.narrowest for at, fit in enumerate(fits) if not fit.is_wide_enough}


def cure(book: contents.Contents) -> str:
    """Suggest fewer mazes to a page or, if that is not enough, easier ones."""
    for count in map(int, reversed([*options.PER_PAGE.titles])):
        if not too_narrow(book, count):
            return f"{count} to a page"
    # On a page of its own, a plain square maze is wide enough up to very hard, and any other to hard.
    are_plain = [entry.look == looks.PLAIN for entry in book.mazes]
    hardest = difficulty.GRADES["very-hard" if all(are_plain) else "hard"]
    easier = f"easier mazes: up to {hardest.word}"
    # Only plain squares fail to get a page of their own when they need it. A book with a name may
    # come to have some, between the spellings.
    has_name = any(entry.look.rows for entry in book.mazes)
    is_crowded = book.sheet.per_page > 1 and (any(are_plain) or has_name)
    return f"1 to a page, with {easier}" if is_crowded else easier
