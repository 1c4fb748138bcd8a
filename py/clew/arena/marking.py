"""Marking a pupil's code against the course."""

from clew.texts import packaged


def model_answer(lesson: str) -> str:
    return packaged("clew.arena", f"answers/{lesson}.txt")
