"""A simulation as one self-contained page."""

from collections import Counter
from collections.abc import Sequence
from math import floor, log10

from referee.simulate import wording
from referee.simulate.shape import Simulation, Spread
from referee.templating import render

MOST_BINS = 24


def simulation_page(run: Simulation) -> str:
    return render("simulation.html", run=run, bins=_Bins(run["payments"]), wording=wording)


class _Bins:
    """Each seat's deals by their result, all to one scale. A bin's place counts steps from 0."""

    def __init__(self, spreads: Sequence[Spread]) -> None:
        largest = max((abs(value) for each in spreads for value, _ in each["values"]), default=0)
        rough = max(1, 2 * largest / MOST_BINS)
        steps = (k * 10 ** floor(log10(rough)) for k in (1, 2, 5, 10))
        self.step: int = next(step for step in steps if step >= rough)
        self.seats = [(spread["seat"], self._counts(spread)) for spread in spreads]
        self.tallest = max((n for _, counts in self.seats for n in counts.values()), default=1)
        self.reach = reach = self._place(largest) + 1
        self.ticks = [place for place in range(1 - reach, reach) if place % max(1, reach // 3) == 0]

    def _place(self, value: float) -> int:
        return floor(value / self.step + 0.5)

    def _counts(self, spread: Spread) -> Counter[int]:
        counts = Counter[int]()
        for value, count in spread["values"]:
            counts[self._place(value)] += int(count)
        return counts
