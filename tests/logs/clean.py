"""A whole deal in its clean form, for tests that write it in other ways."""

from referee import check_text

# Anne holds every heart and Bruno every spade, so the play can be followed at a glance.
LOG = """\
rules: boston
players: Anne, Bruno, Claire, Élise
belle: ♠
turn-up: 2♣
pool: 40
Anne holds A♥ K♥ Q♥ J♥ 10♥ 9♥ 8♥ 7♥ 6♥ 5♥ 4♥ 3♥ 2♥
Bruno holds A♠ K♠ Q♠ J♠ 10♠ 9♠ 8♠ 7♠ 6♠ 5♠ 4♠ 3♠ 2♠
Claire holds J♦ ...
Anne passes
Bruno bids simple ♠
Claire supports
Élise passes
Anne plays 10♥
Bruno plays A♠
Claire plays J♦
Élise plays 2♣
trick: Q♦ 3♣ 2♥ 2♠
Bruno took 9
Claire took 4
"""


def essence(report):
    """What must not depend on how a log was written."""
    findings = [(finding["kind"], finding["message"]) for finding in report["findings"]]
    fields = ("rules", "verdict", "complete", "tricks", "payments", "net", "rests_on")
    return findings, [report[field] for field in fields]


CLEAN = essence(check_text(LOG)[0])
