"""A whole log of a ruleset, written in any language from the vocabulary."""

import re
from collections.abc import Iterator
from contextlib import suppress

from referee.api.checker import Checker, Game, NoGame
from referee.api.library import Library
from referee.edition import Edition
from referee.engine.deal import Agreed
from referee.errors import RefereeError
from referee.logs.files import games_in, games_in_text
from referee.logs.sheets import Sheet
from referee.logs.wording import Writer


def manual_page(edition: Edition, id: str) -> str:
    """Empty if the ruleset has none."""
    pages = [path for path in edition.files("site/docs/games/*.md") if path.stem == id]
    return pages[-1].read_text(encoding="utf-8") if pages else ""


def specimen(library: Library, id: str, writer: Writer) -> str:
    """The first legal and complete game of its page or its worked examples, if there is one."""
    checker = Checker(library)
    for sheet in _sheets(library.edition, id):
        # A page may show a fragment, and a faulty example is for the audit to report.
        with suppress(NoGame, RefereeError):
            judgement = checker.judge(game := checker.read(sheet))
            is_complete = all(ruling.complete for ruling in judgement.rulings)
            if game.rules.id == id and judgement.verdict == "legal" and is_complete:
                return "".join(f"{line}\n" for line in _lines(game, writer))
    return ""


def _sheets(edition: Edition, id: str) -> Iterator[Sheet]:
    for text in re.findall(r"(?ms)^```log\n(.*?)^```", manual_page(edition, id)):
        yield from games_in_text(text)
    yield from games_in(edition.files(f"annotations/examples/{id}/*.log"))


def _lines(game: Game, writer: Writer) -> Iterator[str]:
    yield writer.header("rules", writer.word("rulesets", game.rules.id))
    for crux, (choice, _) in game.log.readings.items():
        yield writer.header("reading", f"{crux}={choice}")
    agreed: Agreed = {}
    for number, deal in enumerate(game.log.record.deals):
        if number:
            yield ""
        yield from (writer.line(header) for _, header in sorted(deal.headers, key=_place))
        for key, value in deal.agreed.items():
            if agreed.get(key) != value:
                yield writer.header("agreed", f"{writer.price(key)} = {writer.price(str(value))}")
        agreed = deal.agreed
        acts = sorted([*deal.hands, *deal.events, *deal.payments], key=_place)
        yield from (writer.line(event) for _, event in acts)


def _place(filed: tuple[int, object]) -> int:
    return filed[0]
