"""Simulated evenings of Boston. Run this file to measure how often `identify` names the game."""

from random import Random

from referee import Library
from referee.compare import identify_text
from referee.engine.events import NewDeal
from referee.engine.judgement import reckoning
from referee.simulate.naming import reread
from referee.simulate.players import player_of
from referee.simulate.playing import agreed_lines, played
from referee.simulate.statistics import share
from referee.table.counters import is_pool

LIBRARY = Library()
BOSTONS = ("boston", "boston-fontainebleau", "boston-nantes", "boston-nantes-later")
EVENINGS, DEALS = 25, 8


def evening(id, seed, *, deals=DEALS, pays=True, cruxes=0):
    """A log that names neither its ruleset nor its readings, of which `cruxes` are switched."""
    rules = LIBRARY.ruleset(id)
    rules = reread(LIBRARY, rules, dict(Random(seed).sample(list(rules.rivals), cruxes)))
    game = played(rules, f"evening {seed}", player_of(LIBRARY, id).choose, {}, deals=deals)
    rulings = iter(game.judgement.rulings)
    lines = list(agreed_lines({}, game.stand_ins))
    for event in [*game.events, NewDeal(0)]:
        if pays and isinstance(event, NewDeal):
            for (payer, payee), amount in reckoning(next(rulings).payments).items():
                if not is_pool(payer) and not is_pool(payee):
                    lines.append(f"{payer} pays {payee} {amount}")
        lines.append(str(event))
    return "\n".join(lines[:-1])


def fitting(log):
    fits = identify_text(log, among=BOSTONS, corpus=LIBRARY)
    return [fit["rules"] for fit in fits if fit["verdict"] in ("legal", "undetermined")]


if __name__ == "__main__":
    for pays in True, False:
        found = [
            (id, fitting(evening(id, n, pays=pays))) for id in BOSTONS for n in range(EVENINGS)
        ]
        print("With" if pays else "Without", "pays lines:")
        print("  ruled out", share(sum(id not in fits for id, fits in found), len(found)))
        print("  the only fit", share(sum(fits == [id] for id, fits in found), len(found)))
