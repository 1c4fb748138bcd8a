"""Sizes on screen and on paper."""

from dataclasses import dataclass

PER_INCH = {"px": 96, "mm": 25.4, "in": 1, "pt": 72}


@dataclass(frozen=True)
class Length:
    amount: float
    unit: str

    @property
    def physical(self) -> bool:
        return self.unit != "px"

    def to(self, unit: str) -> float:
        return (
            self.amount if unit == self.unit else self.amount * PER_INCH[unit] / PER_INCH[self.unit]
        )
