"""Making a tree of HTML hold what a browser would show of it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from lxml import etree

from referee.annotate.importers.flow import keep_figure_apart
from referee.edition.tei import Element

# The parser gives every name in lower case, so no page can have these.
PAGE, APART, GAP, GONE, BLOCK = "PAGE", "APART", "GAP", "GONE", "BLOCK"
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
PREFORMATTED = ("pre", "listing", "xmp", "plaintext")
_BLOCKS = """address article aside blockquote body caption center dd details dialog dir div dl dt
    fieldset figcaption figure footer form header hgroup hr legend li main menu nav ol p search
    section summary table tbody td tfoot th thead tr ul"""
BLOCKS = frozenset([*_BLOCKS.split(), *HEADINGS, *PREFORMATTED])
_NO_TEXT = "head title script style template noembed noframes datalist rp"
_EMBEDDED = "svg math object embed iframe frame video audio canvas select textarea"
_SCREENS = (None, "", "all", "screen")
_SUIT = re.compile(
    r"(?i)\w{0,2} ?[♠-♧]\ufe0f? ?\w{0,2}"
    r"|(spade|heart|diamond|club|pique|c(œ|oe)ur|carreau|trèfle)s?"
)
_DROP_CAPITAL = re.compile(r"(?i)drop|cap(?!tion)|initial|lettrine")
_NUMBERING = {"lower-alpha": "a", "lower-latin": "a", "upper-alpha": "A", "upper-latin": "A"}
_NUMBERING |= {"lower-roman": "i", "upper-roman": "I", "decimal": "1", "none": ""}
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


class Styles:
    """What an element's own style says, and the page's rules for one tag, class or id."""

    def __init__(self, root: Element) -> None:
        self.rules: dict[str, dict[str, tuple[int, str]]] = defaultdict(dict)
        sheets = (s.text or "" for s in root.iter("style") if s.get("media") in _SCREENS)
        for n, (selectors, body) in enumerate(_rules("\n".join(sheets))):
            for selector in selectors.split(","):
                self.rules[selector.strip()] |= {k: (n, v) for k, v in _declared(body).items()}

    def of(self, element: Element, name: str) -> str:
        if own := _declared(element.get("style", "")).get(name):
            return own
        tag, classes = str(element.tag), element.get("class", "").split()
        for selectors in (
            [f"{each}#{element.get('id')}" for each in (tag, "")],
            [f"{tag}.{each}" for each in classes],
            [f".{each}" for each in classes],
            [tag],
        ):
            if found := [self.rules[s][name] for s in selectors if name in self.rules.get(s, ())]:
                return max(found)[1]
        return ""


def _rules(sheet: str) -> Iterator[tuple[str, str]]:
    """The rules that hold everywhere, which those inside an @media do not."""
    depth, selectors, before = 0, "", ""
    for part in re.split("([{}])", re.sub(r"(?s)/\*.*?(\*/|\Z)|<!--|-->", "", sheet)):
        if part == "{" and not depth:
            selectors = before.rpartition(";")[2]
        elif part == "}" and depth == 1:
            yield selectors, before
        depth, before = max(depth + (part == "{") - (part == "}"), 0), part


def _declared(style: str) -> dict[str, str]:
    pairs = (each.partition(":") for each in style.lower().split(";") if ":" in each)
    return {name.strip(): value.partition("!")[0].strip() for name, _, value in pairs}


def shown(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def empty(element: Element, tag: str = GONE, text: str | None = None) -> None:
    element.clear(keep_tail=True)
    element.tag, element.text = tag, text


def outermost(root: Element, chosen: Iterable[Element]) -> list[Element]:
    """Those of some elements that are inside no other of them, in the order of the page."""
    chosen, found = set(chosen), []
    walk = etree.iterwalk(root, events=("start",))
    for _, element in walk:
        if element in chosen and element is not root:
            found.append(element)
            walk.skip_subtree()
    return found


def leave_out(root: Element, chosen: Iterable[Element], what: str) -> Iterator[str]:
    """Take elements away but for the pages that begin in them, and tell of their words."""
    elements = outermost(root, chosen)
    if said := [words for words in map(shown, elements) if words]:
        first = said[0] if len(said[0]) <= 40 else f"{said[0][:39]}…"
        yield f"{what} was left out, in {places(len(said))}, beginning with '{first}'"
    for element in elements:
        pages = [etree.Element(PAGE, dict(page.attrib)) for page in element.iter(PAGE)]
        empty(element)
        element.extend(pages)


def places(count: int) -> str:
    return f"{count} place{'s' * (count != 1)}"


def display(root: Element, styles: Styles) -> Iterator[str]:
    """Change the tree, and tell of what cannot be carried over."""
    etree.strip_elements(root, *_NO_TEXT.split(), with_tail=False)
    for cell in list(root.iter("td", "th")):
        if styles.of(cell, "visibility") == "hidden":
            _hide_within(cell)
    hidden = (each for each in root.iter() if _is_hidden(each, styles))
    yield from leave_out(root, hidden, "text that the page hides")
    for element in root.iter():
        if element.tag in BLOCKS:
            continue
        if styles.of(element, "display") in ("block", "list-item"):
            element.set(BLOCK, "")
        elif styles.of(element, "float") in ("left", "right") and len(shown(element)) > 2:
            # Words that float touch no others, though a drop capital does.
            element.text, element.tail = f" {element.text or ''}", f" {element.tail or ''}"
    yield from _pictures(root)
    for element in root.iter():
        if keep_figure_apart(element, str(element.tag)):
            element.tag = "span"
    for element in list(root.iter("ol", "ul")):
        _number(element, styles)


def _hide_within(cell: Element) -> None:
    """Such a cell keeps its place in the row."""
    inner = etree.Element("span", hidden="")
    inner.text, inner[:] = cell.text, cell[:]
    cell.text, cell[:] = None, [inner]
    cell.set("style", f"{cell.get('style', '')}; visibility: visible")


def _is_hidden(element: Element, styles: Styles) -> bool:
    return (
        element.get("hidden", "until-found") != "until-found"
        or styles.of(element, "display") == "none"
        or styles.of(element, "visibility") == "hidden"
    )


def _pictures(root: Element) -> Iterator[str]:
    lost: dict[str, int] = defaultdict(int)
    for element in outermost(root, root.iter("img", *_EMBEDDED.split())):
        alt = element.get("alt", "?").strip()
        if _SUIT.fullmatch(alt):
            empty(element, "span", alt)
        elif re.fullmatch(r"\W?[^\W\d]", alt) and _drop_capital(element, alt):
            empty(element)
        else:
            lost["an image" if element.tag in ("img", "svg") else f"<{element.tag!s}>"] += 1
            empty(element, GAP if alt else GONE)  # an empty alt marks an ornament
    yield from (f"{what} was not carried over, in {places(n)}" for what, n in lost.items())


def _drop_capital(image: Element, letter: str) -> bool:
    """Put a pictured letter before the rest of its word, if that is what it is."""
    names = " ".join(each.get("class", "") for each in (image, *list(image.iterancestors())[:1]))
    if not letter.isupper() or not (
        _DROP_CAPITAL.search(names) or (image.tail or "")[:1].isalpha()
    ):
        return False
    for node, slot in islice(_following(image), 20):
        if (words := getattr(node, slot) or "").strip():
            # Gutenberg's drop-cap paragraphs have the letter too, and hide it behind the picture.
            is_there = "drop-cap" in node.get("class", "") and words.lstrip().startswith(letter)
            rest = words if node is image and words[0] == " " else words.lstrip()
            setattr(node, slot, words if is_there else letter + rest)
            return True
    return False


def _following(element: Element) -> Iterator[tuple[Element, str]]:
    for outer in (element, *element.iterancestors()):
        yield outer, "tail"
        for sibling in outer.itersiblings():
            for event, node in etree.iterwalk(sibling, events=("start", "end")):
                yield node, "text" if event == "start" else "tail"


def _number(items: Element, styles: Styles) -> None:
    said = f"{styles.of(items, 'list-style-type')} {styles.of(items, 'list-style')}".split()
    usual = items.get("type", "1") if items.tag == "ol" else ""
    style = next((_NUMBERING[word] for word in said if word in _NUMBERING), usual)
    own = [li for li in items.iter("li") if next(li.iterancestors("ol", "ul")) is items]
    step = -1 if "reversed" in items.attrib else 1
    n = _integer(items.get("start"), len(own) if step < 0 else 1)
    for item in own if style else ():
        n = _integer(item.get("value"), n)
        # The number stands on the line of the item's first words.
        while not (item.text or "").strip() and len(item) and item[0].tag in ("p", "div"):
            item = item[0]
        label = etree.Element("span", {APART: "label"})
        label.text, label.tail, item.text = f"{_numeral(n, style)}.", f" {item.text or ''}", None
        item.insert(0, label)
        n += step


def _integer(value: str | None, otherwise: int) -> int:
    digits = re.match(r"\s*([-+]?\d{1,9})", value or "")
    return int(digits[1]) if digits else otherwise


def _numeral(n: int, style: str) -> str:
    if style.lower() not in ("a", "i") or not 0 < n < 4000:
        return str(n)
    letters = ""
    if style.lower() == "i":
        for sign, worth in _ROMAN.items():
            count, n = divmod(n, worth)
            letters += sign * count
    while n:
        n, last = divmod(n - 1, 26)
        letters = chr(ord("a") + last) + letters
    return letters.upper() if style.isupper() else letters
