"""Writes a class's marks as a CSV file that is safe to open in a spreadsheet.

A teacher can have pupils' maze bots tested against the lessons of the course. A pupil's *marks*
give, for each lesson, the reason why it was failed, or "" if it was passed. Names come from file
names, so they must not be able to act as formulas.
"""

import csv
import re
from io import StringIO

from clew.arena import course, marking
from clew.errors import printable

MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
)
DATE_OR_BOOLEAN = re.compile(rf"({MONTH})\W*\d[\d\W]*|(true|false)\s*", re.IGNORECASE)


def as_text(name: str) -> str:
    """Put an apostrophe before text that a spreadsheet could take for a formula, number or date."""
    name = printable(name)
    return name if name[:1].isalpha() and not DATE_OR_BOOLEAN.fullmatch(name) else f"'{name}"


def mark_sheet(pupils: list[marking.MarkedPupil]) -> bytes:
    """Return the file, with a row for each pupil, and 1 or 0 for each lesson."""
    sheet = StringIO()
    csv.writer(sheet).writerow(["pupil", *course.LESSONS, "reason"])
    # Quoted, since some spreadsheets split cells at a semicolon, and a formula could follow one.
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    for pupil in sorted(pupils, key=lambda it: it["name"].casefold()):
        passed = [0 if pupil["marks"][lesson] else 1 for lesson in course.LESSONS]
        reason = pupil["reason"]
        writer.writerow([as_text(pupil["name"]), *passed, reason and as_text(reason)])
    text = sheet.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs it for accents.
