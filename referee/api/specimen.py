"""A whole log of a ruleset, written in any language from the vocabulary."""

import re
from collections.abc import Iterator

from referee.api.checker import Checker, Game, NoGame
from referee.api.examples import examples
from referee.api.library import Library
from referee.edition import Edition
from referee.engine.deal import Agreed
from referee.logs.files import games_in_text
from referee.logs.wording import Writer


def manual_page(edition: Edition, id: str) -> str:
    """Empty if the ruleset has none."""
    pages = [path for path in edition.files("site/docs/games/*.md") if path.stem == id]
    return pages[-1].read_text(encoding="utf-8") if pages else ""


def specimen(library: Library, id: str, writer: Writer) -> str:
    """The first legal and complete game of its page or its worked examples, if there is one."""
    checker = Checker(library)
    for game in _games(checker, id):
        judgement = checker.judge(game)
        is_complete = all(ruling.complete for ruling in judgement.rulings)
        if game.rules.id == id and judgement.verdict == "legal" and is_complete:
            return "".join(f"{line}\n" for line in _lines(game, writer))
    return ""


def _games(checker: Checker, id: str) -> Iterator[Game]:
    for text in re.findall(r"(?ms)^```log\n(.*?)^```", manual_page(checker.library.edition, id)):
        for sheet in games_in_text(text):
            try:
                yield checker.read(sheet)
            except NoGame:
                continue  # A page may show a fragment, or a mistake.
    yield from (example.game for example in examples(checker.library, id))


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
