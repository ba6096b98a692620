"""One annotation as plain data: who says what, of which words."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any, NamedTuple, Self

from lxml import html

from referee.annotate.draft import clean
from referee.annotate.exchange.ledger import language_of
from referee.annotate.exchange.web.selectors import id_in
from referee.annotate.exchange.web.shapes import Json, id_of, listed, term, text_of, type_of
from referee.annotate.exchange.web.writing import OURS
from referee.errors import RefereeError
from referee.version import FORMAT


class Body(NamedTuple):
    """`language` is "en" for any English, and nothing if it is not given."""

    value: str
    purposes: tuple[str, ...]
    language: str
    author: str
    date: str


class Target(NamedTuple):
    address: str
    selectors: list[Json]

    @property
    def clause(self) -> str:
        return next(filter(None, map(id_in, self.selectors)), "")

    @property
    def quotes(self) -> list[Json]:
        return [each for each in self.selectors if type_of(each) == "TextQuoteSelector"]


class Annotation(NamedTuple):
    """One that went out from here has a `name` and a `base`, and may have an entry's `fields`."""

    bodies: list[Body]
    targets: list[Target]
    is_link: bool
    name: str
    base: str
    fields: Json

    @classmethod
    def read(cls, given: Json, known: Mapping[str, Json]) -> Self:
        """`known` are the file's annotations, to any of which this may be a reply."""
        ours = re.fullmatch(r"urn:referee:(\d+):(.*?)(?::(\w{6}))?", str(given.get("id")))
        if ours and ours[1] != str(FORMAT):
            raise RefereeError(f"this referee reads only format {FORMAT}")
        motivations = tuple(map(term, listed(given.get("motivation"))))
        usual = Body("", motivations, "", *_signature(given, "", ""))
        bodies = list(_bodies([*listed(given.get("body")), *_body_value(given)], usual))
        if not bodies and type_of(given) != "Annotation":
            raise RefereeError("it has no body, and does not say that it is a Web Annotation")
        if not (targets := list(_targets(given.get("target"), known))):
            raise RefereeError("it has no target")
        if not isinstance(fields := given.get(OURS, {}), dict):
            raise RefereeError(f"'{OURS}' is not as format {FORMAT} writes it")
        is_link = "linking" in motivations and len(targets) > 1
        if is_link:
            targets.sort(key=lambda each: not each.quotes)  # its own source is quoted
        name, base = (ours[2], ours[3] or "") if ours else ("", "")
        return cls(bodies or [usual], targets, is_link, name, base, fields)

    def apart(self) -> list[Self]:
        """The bodies are said of each target by itself, unless they link them."""
        return [self] if self.is_link else [self._replace(targets=[t]) for t in self.targets]


def _body_value(given: Json) -> list[Json]:
    return [{"value": given["bodyValue"]}] if "bodyValue" in given else []


def _signature(resource: Json, author: str, date: str) -> tuple[str, str]:
    names = (
        next((each[key] for key in ("name", "nickname", "id") if each.get(key)), None)
        if isinstance(each, dict)
        else each
        for each in listed(resource.get("creator"))
    )
    author = " and ".join(clean(text_of(listed(n)[0])) for n in names if n) or author
    if when := text_of(resource.get("created") or resource.get("modified")):
        try:
            date = datetime.fromisoformat(when).date().isoformat()
        except ValueError:
            raise RefereeError(f"'{when}' is no date such as 2017-02-23T12:00:00Z") from None
    return author, date


def _bodies(given: list[Any], usual: Body) -> Iterator[Body]:
    for each in given:
        body = each if isinstance(each, dict) else {"id": each}
        # A body may mix languages, and then it is in none.
        codes = [language_of(text_of(code)) or "en" for code in listed(body.get("language"))]
        own = Body(
            "",
            tuple(map(term, listed(body.get("purpose")))) or usual.purposes,
            "mul" if codes[1:] else "".join(codes) or usual.language,
            *_signature(body, usual.author, usual.date),
        )
        if "items" in body:
            # The items of a Choice say the same in other languages or forms: the first is kept.
            items = list(_bodies(listed(body["items"]), own))
            firsts = {item.language: item for item in reversed(items)}
            is_choice = type_of(body) == "Choice"
            yield from (each for each in items if not is_choice or each is firsts[each.language])
        elif "value" not in body and isinstance(body.get("source"), dict):
            yield from _bodies([body["source"]], own)
        else:
            yield own._replace(value=_words(body))


def _words(body: Json) -> str:
    """A body that stands elsewhere is kept as its address."""
    if "value" not in body:
        if not (address := text_of(body.get("source")) or id_of(body)):
            raise RefereeError("a body needs a 'value', or an address")
        return clean(f"{text_of(body.get('label'))} {address}")
    words = clean(text_of(body["value"]))
    if "text/html" not in listed(body.get("format")):
        return words
    root = html.fragment_fromstring(words, create_parent=True)
    for element in root.iter("p", "br", "li", "div", "td", "a"):
        address = f" ({element.get('href')})" if element.get("href") else " " * (element.tag != "a")
        element.tail = address + (element.tail or "")
    return clean(root.text_content())


def _targets(given: Any, known: Mapping[str, Json]) -> Iterator[Target]:
    for each in listed(given):
        target = each if isinstance(each, dict) else {"id": each}
        whole = id_of(target.get("source", target if "selector" not in target else None))
        if "items" in target:
            items = listed(target["items"])
            yield from _targets(items[:1] if type_of(target) == "Choice" else items, known)
        elif whole in known:
            others = {id: other for id, other in known.items() if id != whole}
            yield from _targets(known[whole].get("target"), others)
        else:
            address, _, fragment = whole.partition("#")
            selectors = _checked(target.get("selector"))
            if fragment:
                finer = {"refinedBy": selectors} if selectors else {}
                selectors = [{"type": "FragmentSelector", "value": fragment, **finer}]
            yield Target(address, selectors)


def _checked(selectors: Any) -> list[Json]:
    for each in listed(selectors):
        if not isinstance(each, dict):
            raise RefereeError(f"the selector {str(each)[:60]} is not in the file")
        for key in "refinedBy", "startSelector", "endSelector":
            _checked(each.get(key))
    return listed(selectors)
