"""A report as the page shows it: with its sums worked out and its words in a language."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from typing import Any, cast

from referee.languages import ENGLISH, Language
from referee.messages import Message
from referee.report import accounts
from referee.report.build import STAGES
from referee.report.figures import cells_told, credits, offer_told
from referee.report.quoting import Quoter
from referee.report.shape import Offer, Report
from referee.report.text import STANCES, STATUSES, SUPPORTS, remarks_on
from referee.report.wanted import blanks, request_in
from referee.report.wording import told, translated
from referee.table.cards import SUITS, Suit
from referee.table.scene import Scene, worded

View = dict[str, Any]
Quoters = Callable[[str], Quoter]
# Puts a log's line into the reader's language.
Spell = Callable[[str], str]


def game(report: Report, quoters: Quoters, language: Language) -> View:
    """The report's own fields keep their names, and the page's come beside them."""
    own, rules, say = translated(report, language), report["rules"], language.say
    players = tuple(report["players"])
    spell: Spell = (
        cache(partial(quoters(rules).line, players=players, code=language.code)) if rules else str
    )
    usual = say("in {counters}", counters=Message(report.get("counters", "counters")))
    return {
        **{field: value for field, value in own.items() if field != "wording"},
        "ruleset": rules and quoters(rules).plan.title,
        "remarks": remarks_on(own, language),
        "debts": [debt for owed in accounts.debts(own, language) for debt in owed],
        "leftOut": accounts.left_out(own, language),
        "ledgers": [
            each | {"unit": each["unit"] or usual} for each in accounts.ledgers(own, language)
        ],
        "credits": list(credits(own, language)),
        "deals": list(_deals(own, quoters(rules), language)) if rules else [],
        "findings": list(_findings(own, spell, language)),
        "cruxes": [
            _crux(r["crux"], r["reading"], rules, quoters) for r in own["rests_on"] if rules
        ],
        "steps": list(_steps(own, quoters(rules), spell, language)) if rules else [],
    }


def clause(id: str, quote: Quoter, language: Language) -> View:
    quoted = quote(id)
    testimonies = [
        language.say(
            STANCES[each["stance"]], book=each["book"], place=each["place"], says=each["says"]
        )
        for each in quoted["testimonies"]
    ]
    return {
        **quoted,
        "language": quote.edition.clause(id, quote.plan.cites).language,
        "support": language.say(SUPPORTS.get(quoted["support"] or "", "")),
        "testimonies": testimonies,
    }


def statuses(language: Language) -> dict[str, str]:
    return {status: language.say(words) for status, words in STATUSES.items()}


def _plain(text: str) -> str:
    """A log may write `pool:K♦`, but a reader is shown `pool K♦`."""
    return re.sub(r"\bpool:(?=\S)", "pool ", text)


def _items(items: Iterable[accounts.Item], quote: Quoter, language: Language) -> list[View]:
    """A sum that a tariff or a penalty sets is decided by those rows."""
    return [
        {
            "words": words,
            "clauses": ids,
            "deciding": [*filter(quote.sets_a_sum, ids)] or ids[:1],
            "cells": cells_told(dues, language),
        }
        for words, ids, dues in items
    ]


def _deals(report: Report, quote: Quoter, language: Language) -> Iterator[View]:
    for deal in report["deals"]:
        due = accounts.items_of_deal(report, deal["deal"], language)
        yield {**deal, "items": _items(due, quote, language)}


def _findings(report: Report, spell: Spell, language: Language) -> Iterator[View]:
    """One that asks for a price comes with what other books have for it."""
    kept = report.get("wording", {}).values()
    requests = {language.render(each): found for each in kept if (found := request_in(each))}
    for finding in report["findings"]:
        wording = requests.get(finding["message"], {"template": "", "values": {}})
        pairs = zip(blanks(wording, ENGLISH), blanks(wording, language), strict=True)
        lines = {english.line: own._asdict() for english, own in pairs}
        add = [
            {**each, **lines.get(each["line"], {"words": [each["line"]], "holes": []})}
            for each in finding.get("add", ())
        ]
        values = wording["values"]
        key = values.get("agreed_key") if add and isinstance(values, dict) else None
        offers = [offer for offer in report.get("offers", ()) if offer["needs"] == key]
        captions = ["", *(d["caption"] for d in report["deals"] if d["line"] <= finding["line"])]
        yield {
            **finding,
            "message": _plain(finding["message"]),
            "clauses": [
                {"id": each["id"], "status": each["status"]} for each in finding["clauses"]
            ],
            "instead": [spell(told(report, move, language)) for move in finding["instead"]],
            "add": add,
            "offers": [_offer(offer, captions[-1], language) for offer in offers],
        }


def _offer(offer: Offer, caption: str, language: Language) -> View:
    """The whole row, unless it goes by the suit and the deal has none: then any one figure.

    A line keeps the name of the book, so that the log shows whose figures they are.
    """
    prices, say = offer.get("prices", {}), language.say
    has_a_suit = any(Suit(suit).sign in caption for suit in SUITS)
    if offer["needs"] in prices or (prices and has_a_suit):
        choices = {say("Agree on these figures"): prices}
    else:
        figures = dict.fromkeys(offer["figures"].values())
        choices = {say("Agree on {figure}", figure=n): {offer["needs"]: n} for n in figures}
    lines = []
    for label, agreed in choices.items():
        text = "; ".join(f"{language.price(key)} = {figure}" for key, figure in agreed.items())
        line = say("agreed: {prices}", prices=text).replace("\xa0", " ")
        lines.append({"label": label, "line": f"{line}  # {offer['book']}"})
    return {"words": offer_told(offer, language), "lines": lines, "rules": offer["rules"]}


def _crux(id: str, reading: str, rules: str, quoters: Quoters) -> View:
    plan = quoters(rules).plan
    crux = plan.cruxes[id]
    # The site lists it under the first ruleset to pose it.
    while plan.parent and quoters(plan.parent).plan.cruxes.get(id) == crux:
        plan = quoters(plan.parent).plan
    # A reading from a signed layer is in no plan, and goes by its name.
    summaries = {name: each.summary for name, each in crux.readings.items()}
    summaries.setdefault(reading, "")
    return {
        "id": id,
        "ruleset": plan.id,
        "question": crux.question or id,
        "reading": reading,
        "default": crux.default,
        "reason": crux.reason,
        "readings": [{"id": name, "summary": summary} for name, summary in summaries.items()],
    }


def _steps(report: Report, quote: Quoter, spell: Spell, language: Language) -> Iterator[View]:
    """Each keeps only the parts of the scene that have changed. One that has gone is null."""
    before: Mapping[str, Any] = {}
    tell = partial(told, report, language=language)
    for step in report.get("steps", ()):
        event, scene = step["event"], dict(worded(cast(Scene, step["scene"]), tell))
        said = language.say(event) if event in STAGES else spell(event)
        due = accounts.items(step.get("payments", []), step.get("scores", []), language)
        yield {
            **{field: step.get(field) for field in ("deal", "line", "player", "part", "clauses")},
            "event": event,
            "said": _plain(said),
            # A board is narrated as a picture for the terminal, and the page draws its own.
            "narration": "" if "board" in scene else _plain(step["narration"]),
            "deciding": step.get("deciding", []),
            "items": _items(due, quote, language),
            "scene": {
                k: scene.get(k) for k in {**before, **scene} if before.get(k) != scene.get(k)
            },
        }
        before = scene
