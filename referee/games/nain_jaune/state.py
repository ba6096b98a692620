"""The state of a deal of Nain jaune."""

from referee.engine.events import Pool
from referee.games.common.runs import GOING_OUT, RunDeal


class NainJauneDeal(RunDeal):
    events = (*RunDeal.events, Pool)
    counters = "jetons"

    def caption(self) -> str:
        if any(entry.moment is GOING_OUT for entry in self.book):
            return f"{self.first_out}: Grand-Opéra"
        return f"{self.first_out} goes out" if self.first_out else ""
