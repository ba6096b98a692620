"""A worker's part of a simulation: playing some deals, and counting what happens in them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.api.checking import Prices
from referee.api.library import Library
from referee.engine import Amount, Unreadable
from referee.engine.deal import Agreed
from referee.engine.judgement import Judgement
from referee.engine.readings import Choice, RulesetWithRivals, doubts_in
from referee.engine.ruleset import Ruleset
from referee.errors import RefereeError
from referee.games.common.players import RandomPlayer
from referee.logs.prices import agreements
from referee.simulate.naming import name_of, named
from referee.simulate.players import player_of
from referee.simulate.playing import PlayedGame, played
from referee.simulate.shape import Share
from referee.simulate.statistics import share
from referee.simulate.winnings import points_of, won_in


@dataclass
class Tally:
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    results: dict[str, Counter[Amount]] = field(default_factory=dict)
    swings: dict[Choice, Counter[Amount]] = field(default_factory=dict)
    stand_ins: dict[str, Amount | str] = field(default_factory=dict)

    def add(self, other: "Tally") -> None:
        self.counts.update(other.counts)
        self.stand_ins |= other.stand_ins
        for seat, results in other.results.items():
            self.results.setdefault(seat, Counter()).update(results)
        for choice, swings in other.swings.items():
            self.swings.setdefault(choice, Counter()).update(swings)

    def count_contract(self, contract: str | None, made: bool | None) -> None:
        if contract:
            self.counts["played", contract] += 1
            if made is not None:
                self.counts["made" if made else "lost", contract] += 1

    def of(self, kind: str) -> Counter[str]:
        return Counter({name: n for (what, name), n in self.counts.items() if what == kind})

    def made(self, contract: str) -> Share | None:
        made, lost = self.counts["made", contract], self.counts["lost", contract]
        return share(made, made + lost) if made or lost else None


class Simulator(NamedTuple):
    """A simulation, as much as a worker needs to know of it."""

    library: Library
    name: str
    agreed: Agreed
    seed: int
    cruxes: bool

    @classmethod
    def of(
        cls,
        library: Library,
        name: str,
        readings: Mapping[str, str] | None,
        prices: Prices | None,
        seed: int,
        cruxes: bool,
    ) -> "Simulator":
        rules = named(library, name, readings)
        agreed: dict[str, Amount | str] = {}
        for key, value in (prices or {}).items():
            try:
                agreed |= dict(agreements(f"{key} = {value}", library.grammar(rules.id)))
            except (LookupError, Unreadable) as error:
                raise RefereeError(f"the standing price '{key} = {value}': {error}") from None
        return cls(library, name_of(rules), agreed, seed, cruxes)

    @property
    def rules(self) -> RulesetWithRivals:
        return named(self.library, self.name)

    @property
    def player(self) -> RandomPlayer:
        return player_of(self.library, self.rules.id)

    def game(self, rules: Ruleset, number: int, watch: bool = False) -> PlayedGame:
        with self.library.blaming():
            seed = f"{self.seed} {number}"
            doubt = watch and self.cruxes
            return played(rules, seed, self.player.choose, self.agreed, watch=watch, doubt=doubt)

    def logs(self, numbers: range) -> list[str]:
        rules = self.rules
        return ["\n".join(self.game(rules, number).lines()) + "\n" for number in numbers]

    def tally(self, numbers: range) -> Tally:
        tally, rules = Tally(), self.rules
        for number in numbers:
            game = self.game(rules, number, watch=True)
            [ruling] = game.judgement.rulings
            tally.stand_ins |= game.stand_ins
            decided = {each.clause for each in game.refused}
            decided.update(rule.clause for rule in ruling.cited)
            tally.counts.update(("decides", clause) for clause in decided)
            if game.deal:
                tally.count_contract(*self.player.contract(game.deal))
            ours = won_in(ruling)
            if ours is None:
                tally.counts["unpriced", ""] += 1
            else:
                for seat, account in _seats(game.judgement):
                    tally.results.setdefault(seat, Counter())[ours.get(account, 0)] += 1
            for choice, other in self._under_other_readings(game, number) if self.cruxes else ():
                tally.stand_ins |= other.stand_ins
                if (theirs := won_in(other.judgement.rulings[0])) != ours:
                    tally.swings.setdefault(choice, Counter())[_swing(ours, theirs)] += 1
        return tally

    def _under_other_readings(
        self, game: PlayedGame, number: int
    ) -> Iterator[tuple[Choice, PlayedGame]]:
        """A reading that could not have changed the play needs only to judge it."""
        in_doubt = doubts_in(self.rules, game.record)
        for choice, rival in self.rules.rivals.items():
            if choice in game.doubts:
                yield choice, self.game(rival, number)
            elif choice in in_doubt:
                with self.library.blaming():
                    other = PlayedGame(rival, game.events, game.agreed, game.stand_ins)
                [ruling] = other.judgement.rulings
                whole = ruling.complete and ruling.verdict != "illegal"
                yield choice, other if whole else self.game(rival, number)


def _swing(ours: dict[str, Amount] | None, theirs: dict[str, Amount] | None) -> Amount:
    """The most that any account gains or loses by the other reading."""
    if ours is None or theirs is None:
        return 0
    changes = [ours.get(account, 0) - theirs.get(account, 0) for account in ours | theirs]
    return max(max(changes), -min(changes))


def _seats(judgement: Judgement) -> Iterator[tuple[str, str]]:
    for place, player in enumerate(judgement.players, 1):
        account = points_of(player) if judgement.rules.game.scored_in_points else player
        yield f"seat {place}" + " (dealer)" * (player == judgement.rulings[0].dealer), account
