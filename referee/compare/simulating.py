"""Playing many deals, and counting what happens in them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from referee.api.checking import Corpus, Prices, library_of
from referee.api.library import Library
from referee.api.workers import spread
from referee.compare.bench import points_of, won_in
from referee.compare.players import policy_for
from referee.compare.playing import Game, played
from referee.compare.shape import CruxWeight, Share, Simulation
from referee.compare.sides import blaming, name_of, named, side
from referee.compare.statistics import PLACES, share, spread_of
from referee.engine import Amount, Unreadable
from referee.engine.deal import Agreed
from referee.engine.record import Ruling
from referee.engine.ruleset import Choice, Ruleset
from referee.errors import RefereeError
from referee.games.boston.results import result
from referee.games.boston.state import BostonDeal
from referee.report.build import figure
from referee.report.shape import Figure

R = TypeVar("R")
Progress = Callable[[int], object]
DEALS = 200
# Deals to a task. Each has a seed of its own, so that it does not matter who plays it.
BATCH = 10


def simulate(
    name: str,
    *,
    deals: int = DEALS,
    seed: int = 0,
    readings: Mapping[str, str] | None = None,
    agreed: Prices | None = None,
    cruxes: bool = True,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    corpus: Corpus = (),
) -> Simulation:
    """Play so many deals, each the first of its game. `progress` is told of each batch's size.

    With `cruxes`, each deal is also played under every other reading that could change it.
    """
    run = _Run.of(library_of(corpus), name, readings, agreed, seed, cruxes)
    total, rules = _Tally(), run.rules
    for tally in _in_batches(run.tally, deals, jobs, scheduler, progress):
        total.add(tally)
    quote = run.library.quoter(rules.id)
    clauses = dict.fromkeys(rule.clause for rule in rules.rules)
    return {
        "ruleset": side(run.library, rules),
        "deals": deals,
        "seed": seed,
        "policy": policy_for(rules)[1],
        "unit": "points" if rules.game.scored_in_points else rules.game.counters,
        "agreed": _figures(run.agreed),
        "stand_ins": _figures(total.stand_ins),
        "unpriced": total.counts["unpriced", ""],
        "contracts": [
            {"contract": name, "played": share(count, deals), "made": total.made(name)}
            for name, count in total.of("played").most_common()
        ],
        "payments": [spread_of(seat, counts) for seat, counts in total.results.items()],
        "clauses": [
            {"clause": id, "status": quote(id)["status"], "decides": share(count, deals)}
            for id in sorted(clauses, key=lambda id: -total.counts["decides", id])
            for count in [total.counts["decides", id]]
        ],
        "cruxes": _weights(rules, total, deals) if cruxes else [],
    }


def rank_cruxes(
    name: str,
    *,
    deals: int = DEALS,
    seed: int = 0,
    agreed: Prices | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    corpus: Corpus = (),
) -> list[CruxWeight]:
    """Each other reading, by how often it changes the result of a deal of the same cards."""
    return simulate(
        name, deals=deals, seed=seed, agreed=agreed, jobs=jobs, scheduler=scheduler, corpus=corpus
    )["cruxes"]


def simulate_logs(
    name: str,
    *,
    deals: int = DEALS,
    seed: int = 0,
    readings: Mapping[str, str] | None = None,
    agreed: Prices | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
    corpus: Corpus = (),
) -> Iterator[str]:
    """The log of each deal that `simulate` plays, as a game of its own."""
    run = _Run.of(library_of(corpus), name, readings, agreed, seed, False)
    return (log for logs in _in_batches(run.logs, deals, jobs, scheduler, progress) for log in logs)


def _in_batches(
    work: Callable[[range], R],
    deals: int,
    jobs: int | None,
    scheduler: str | None,
    progress: Progress | None,
) -> Iterator[R]:
    if deals < 1:
        raise RefereeError(f"a simulation needs at least one deal, not {deals}")
    starts = range(0, deals, BATCH)
    batches = (range(start, min(start + BATCH, deals)) for start in starts)
    results = spread(work, batches, jobs=jobs, scheduler=scheduler)
    for done, start in zip(results, starts, strict=True):
        if progress:
            progress(min(BATCH, deals - start))
        yield done


@dataclass
class _Tally:
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    results: dict[str, Counter[Amount]] = field(default_factory=dict)
    swings: dict[Choice, Counter[Amount]] = field(default_factory=dict)
    stand_ins: dict[str, Amount | str] = field(default_factory=dict)

    def add(self, other: "_Tally") -> None:
        self.counts.update(other.counts)
        self.stand_ins |= other.stand_ins
        for seat, results in other.results.items():
            self.results.setdefault(seat, Counter()).update(results)
        for choice, swings in other.swings.items():
            self.swings.setdefault(choice, Counter()).update(swings)

    def of(self, kind: str) -> Counter[str]:
        return Counter({name: n for (what, name), n in self.counts.items() if what == kind})

    def made(self, contract: str) -> Share | None:
        made, lost = self.counts["made", contract], self.counts["lost", contract]
        return share(made, made + lost) if made or lost else None


class _Run(NamedTuple):
    """What a worker needs to know."""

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
    ) -> "_Run":
        rules = named(library, name, readings)
        agreed: dict[str, Amount | str] = {}
        for key, value in (prices or {}).items():
            try:
                agreed |= dict([library.grammar(rules.id).agreement(f"{key} = {value}")])
            except (LookupError, Unreadable) as error:
                raise RefereeError(f"the standing price '{key} = {value}': {error}") from None
        return cls(library, name_of(rules), agreed, seed, cruxes)

    @property
    def rules(self) -> Ruleset:
        return named(self.library, self.name)

    def game(self, rules: Ruleset, number: int, watch: bool = False) -> Game:
        with blaming(self.library):
            seed = f"{self.seed} {number}"
            return played(rules, seed, policy_for(rules)[0], self.agreed, watch=watch)

    def logs(self, numbers: range) -> list[str]:
        rules = self.rules.with_rules(self.rules.rules)
        return ["\n".join(self.game(rules, number).lines()) + "\n" for number in numbers]

    def tally(self, numbers: range) -> _Tally:
        tally = _Tally()
        rules = self.rules if self.cruxes else self.rules.with_rules(self.rules.rules)
        for number in numbers:
            game = self.game(rules, number, watch=True)
            [ruling] = game.judgement.rulings
            tally.stand_ins |= game.stand_ins
            decided = {each.clause for each in game.refused}
            decided.update(rule.clause for rule in ruling.deal.cited)
            tally.counts.update(("decides", clause) for clause in decided)
            tally.counts.update(_contract(ruling))
            ours = won_in(ruling)
            if ours is None:
                tally.counts["unpriced", ""] += 1
            else:
                for seat, account in _seats(ruling):
                    tally.results.setdefault(seat, Counter())[ours.get(account, 0)] += 1
            for choice, other in self._under_other_readings(game, number):
                tally.stand_ins |= other.stand_ins
                if (theirs := won_in(other.judgement.rulings[0])) != ours:
                    tally.swings.setdefault(choice, Counter())[_swing(ours, theirs)] += 1
        return tally

    def _under_other_readings(self, game: Game, number: int) -> Iterator[tuple[Choice, Game]]:
        """A reading that could not have changed the play needs only to judge it."""
        for choice, rival in game.rules.rivals.items():
            if choice in game.doubts:
                yield choice, self.game(rival, number)
            elif choice in game.judgement.rulings[0].deal.doubts:
                with blaming(self.library):
                    other = Game(rival, game.events, game.agreed, game.stand_ins)
                [ruling] = other.judgement.rulings
                whole = ruling.complete and ruling.verdict != "illegal"
                yield choice, other if whole else self.game(rival, number)


def _swing(ours: dict[str, Amount] | None, theirs: dict[str, Amount] | None) -> Amount:
    """The most that any account gains or loses by the other reading."""
    if ours is None or theirs is None:
        return 0
    changes = [ours.get(account, 0) - theirs.get(account, 0) for account in ours | theirs]
    return max(max(changes), -min(changes))


def _seats(ruling: Ruling) -> Iterator[tuple[str, str]]:
    deal = ruling.deal
    for place, player in enumerate(deal.players, 1):
        account = points_of(player) if deal.scored_in_points else player
        yield f"seat {place}" + " (dealer)" * (player == deal.dealer), account


def _contract(ruling: Ruling) -> Iterator[tuple[str, str]]:
    deal = ruling.deal
    contract = deal.contract_played()
    if isinstance(deal, BostonDeal):
        contract = f"{contract} supported" if deal.supported else contract or "all pass"
        if deal.is_played:
            yield "made" if result(deal).winners else "lost", contract
    if contract:
        yield "played", contract


def _weights(rules: Ruleset, total: _Tally, deals: int) -> list[CruxWeight]:
    weights: list[CruxWeight] = []
    for crux, reading in rules.rivals:
        swings = total.swings.get((crux, reading), Counter())
        moved = sum(swing * count for swing, count in swings.items())
        weights.append(
            {
                "crux": crux,
                "question": rules.plan.cruxes[crux].question,
                "reading": reading,
                "against": rules.readings[crux],
                "changed": share(swings.total(), deals),
                "swing": round(float(moved / max(1, swings.total())), PLACES),
            }
        )
    return sorted(weights, key=lambda weight: (-weight["changed"]["count"], -weight["swing"]))


def _figures(agreed: Agreed) -> dict[str, Figure]:
    return {key: v if isinstance(v, str) else figure(v) for key, v in sorted(agreed.items())}
