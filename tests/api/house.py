"""A user's corpus with one house rule."""

SOURCE = """\
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader><fileDesc>
    <titleStmt><title>House rules</title></titleStmt>
    <publicationStmt><p>Unpublished.</p></publicationStmt>
    <sourceDesc><p>A card pinned by the table.</p></sourceDesc>
  </fileDesc></teiHeader>
  <text xml:lang="fr"><body><p>
    <seg type="clause" xml:id="house.first-lead" ana="#prohibition">On n'entame pas atout.</seg>
  </p></body></text>
</TEI>
"""
RULESET = """\
parent = "boston"
sources = ["house"]

[clauses."house.first-lead"]
function = "house:no_trump_is_led_first"
"""
FUNCTION = """\
from referee.engine import Breach, judges
from referee.games.common.events import Play


@judges(Play)
def no_trump_is_led_first(deal, play):
    if not deal.played and deal.suit_of[play.card] is deal.trump:
        return Breach("the first lead may not be a trump")
"""
LOG = """\
rules: boston
players: Anne, Bruno, Claire, Denis
turn-up: 7♥
Anne bids simple ♥
Anne plays A♥
"""


def write(folder, ruleset=RULESET, function=FUNCTION, source=SOURCE):
    files = {
        "corpus/house.xml": source,
        "annotations/rulesets/house.toml": ruleset,
        "functions/house.py": function,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder
