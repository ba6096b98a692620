"""The manual's figures, on a source that the suggestions' rules were not tuned on."""

import re

from referee.annotate.suggest.measuring import Score, measure
from referee.annotate.suggest.suggester import suggester_for
from referee.edition import BUILT_IN, Edition

# Model-labelled, after the rules were fixed and before their output on this source was seen.
MENTIONS = {
    "espagnolette.pays-breaker": ["64 fiche"],
    "espagnolette.quinola-forced": ["A♥", "K♥", "Q♥"],
    "art1.deal": ["11 card", "3 card"],
    "art3.redeal": ["1 jeton"],
    "art4.late-misdeal": ["4 jeton"],
    "art5.talon": ["3 card"],
    "art8.out-of-turn": ["1 jeton"],
    "art9.double-discard": ["2 card", "10 card"],
    "art13.renounce": ["2 jeton"],
    "doublets": ["6 point"],
}


def cards_and_amounts(edition):
    mentions = suggester_for(edition, "reversis", "fr").mentions
    suggested = {
        (id.partition(".")[2], mention.value)
        for id, clause in edition.source("reversis").clauses.items()
        for mention in mentions.find(clause.text)
        if mention.type != "term"
    }
    labelled = {(id, value) for id, values in MENTIONS.items() for value in values}
    return Score.of("cards and amounts", suggested, labelled)


def test_the_manual_gives_the_measured_figures():
    manual = (BUILT_IN / "site/docs/annotating.md").read_text(encoding="utf-8")
    edition = Edition()
    scores = [*measure(edition, "reversis"), cards_and_amounts(edition)]
    for task, right, suggested, labelled in scores:
        row = re.search(rf"^\| {task} \|.*", manual, re.MULTILINE)[0]
        assert re.findall(r"\d+ of \d+", row) == [f"{right} of {n}" for n in (suggested, labelled)]
