"""TEI has many ways to say one thing. These steps leave a tree with one, and with no namespace.

An element that lacks what its name promises gains a suffix, as `reg-alone`, and so is plain text.
"""

import re
from copy import deepcopy

from lxml import etree

from referee.annotate.importers.flow import keep_figure_apart
from referee.annotate.importers.tei.elements import ALTERNATIVES, is_editorial, is_in
from referee.edition.tei import TEI, XML, Element
from referee.errors import RefereeError

CERTAINTIES = ("high", "medium", "low")
_XINCLUDE = ("{http://www.w3.org/2001/XInclude}include", "{http://www.w3.org/2003/XInclude}include")
_RENAMED = {"TEI.2": "TEI", "teiCorpus.2": "teiCorpus", "gb": "cb"}
_RENAMED |= {f"div{n}": "div" for n in range(8)} | {f"lg{n}": "lg" for n in range(1, 6)}
_MILESTONES = {"page": "pb", "line": "lb", "column": "cb"}
# How the Text Creation Partnership marks a word that a line's end has broken.
_LINE_ENDS = ("char:EOLhyphen", "char:EOLunhyphen")
# P4 gives the other reading in an attribute.
_PAIRS = {"sic": "corr", "orig": "reg", "abbr": "expan"}
_PAIRS |= {second: first for first, second in _PAIRS.items()}
_READINGS = {"am": "abbr", "ex": "expan"} | {
    tag: tag for tag in (*_PAIRS, "unclear", "supplied", "seg")
}
_WHOLE_WORDS = ("s", "forename", "surname", "nameLink", "genName")


def tidied(given: Element) -> Element:
    for include in given.iter(*_XINCLUDE):
        raise RefereeError(
            f"line {include.sourceline}: XInclude asks for '{include.get('href', '')}', and no "
            "other file is read here: put the parts together first, as 'xmllint --xinclude' does"
        )
    root = deepcopy(given)
    etree.strip_elements(root, etree.Comment, etree.ProcessingInstruction, with_tail=False)
    own = str(root.tag).rpartition("}")[0] + "}"
    for element in root.iter():
        tag = str(element.tag).removeprefix(own).removeprefix(TEI)
        element.tag = _RENAMED.get(tag, tag)
        if tag == "milestone" and element.get("unit") in _MILESTONES:
            element.tag = _MILESTONES[element.attrib.pop("unit")]
        if tag == "g" and element.get("ref") in _LINE_ENDS and not element.text:
            element.attrib.clear()
            element.tag, element.attrib["break"] = "lb", "no"
        for name in ("id", "lang"):
            if XML + name in element.attrib:
                element.set(name, element.attrib.pop(XML + name))
    return root


def tidy_text(text: Element) -> None:
    for element in list(text.iter(*_PAIRS)):
        if _PAIRS[str(element.tag)] in element.attrib:
            _make_choice(element)
    for element in list(text.iter(*ALTERNATIVES)):
        _order_readings(element)
    for element in [e for e in text.iter("corr", "reg", "expan") if not is_in(e, "choice")]:
        if element.tag == "corr":
            element.set("sic", "")
            _make_choice(element)
            etree.SubElement(element[0], "gap", reason="not-recorded")
        else:
            element.tag = f"{element.tag!s}-alone"
    for element in text.xpath(".//supplied[not(normalize-space())][not(parent::choice)]"):
        element.tag = "supplied-blank"
    for element in text.iter(*_WHOLE_WORDS):
        if not element.tail and (after := element.getnext()) is not None:
            element.tail = " " * (after.tag in _WHOLE_WORDS)
    for element in text.iter("hi"):
        shift = re.search(r"(?i)\bsu[pb](?=\b|er|script)", element.get("rend", ""))
        keep_figure_apart(element, shift[0].lower() if shift else "")
    _space_tokens(text)
    for label in list(text.iter("speaker", "label")):
        _lead(label)


def certainty(said: str) -> str:
    """One of `CERTAINTIES`, or nothing. Of figures, only 1 or 100% is high."""
    if figure := re.fullmatch(r"(\d*\.?\d+)(%?)", said):
        chance = float(figure[1]) / (100 if figure[2] or float(figure[1]) > 1 else 1)
        return "high" if chance >= 1 else "medium" if chance >= 0.5 else "low"
    return said.lower() if said.lower() in CERTAINTIES else ""


def _make_choice(element: Element) -> None:
    own, other = etree.Element(element.tag), etree.Element(_PAIRS[str(element.tag)])
    own.text, own[:], other.text = element.text, element[:], element.attrib.pop(str(other.tag))
    readings = sorted([own, other], key=is_editorial)
    readings[1].attrib.update(dict(element.attrib))
    element.attrib.clear()
    element.tag, element.text, element[:] = "choice", None, readings


def _order_readings(element: Element) -> None:
    """Leave only the readings, the one to be read first. Anything else in it comes after."""
    if any((words or "").strip() for words in (element.text, *(each.tail for each in element))):
        element.tag = f"{element.tag!s}-in-prose"
        return
    etree.strip_tags(element, "rdgGrp")
    tags = {"app": ("lem", "rdg"), "subst": ("add", "del")}.get(str(element.tag))
    element.text, readings, others = None, list[Element](), list[Element]()
    for child in element:
        child.tail = None
        is_reading = child.tag in tags if tags else child.tag not in ("note", "lb", "pb")
        (readings if is_reading else others).append(child)
    if element.tag == "subst" and [r.tag for r in readings].count("add") != 1:
        element.tag = "subst-in-parts"
        return
    for child in reversed(others):
        child.tail, element.tail = element.tail, None
        element.addnext(child)
    if element.tag == "choice":
        readings = list(map(_as_reading, readings))
    if edited := [reading for reading in readings if is_editorial(reading)]:
        for name in filter(element.get, ("cert", "resp")):
            said = element.attrib.pop(name)
            for reading in edited:
                reading.set(name, reading.get(name, said))

    def rank(reading: Element) -> tuple[bool, bool, int]:
        doubt = CERTAINTIES.index(certainty(reading.get("cert", "")) or "medium")
        return is_editorial(reading), reading.tag in ("rdg", "del"), doubt

    element[:] = sorted(readings, key=rank)
    if len(readings) < 2 and element.tag != "app":
        element.tag = f"{element.tag!s}-of-one"


def _as_reading(element: Element) -> Element:
    if element.tag in _READINGS:
        element.tag = _READINGS[str(element.tag)]
        return element
    holder = etree.Element("seg")
    holder.append(element)
    return holder


def _space_tokens(text: Element) -> None:
    """Between words that are each an element, a space is implied and indentation means nothing."""
    last: Element | None = None
    between: list[tuple[Element, str]] = []
    walk = etree.iterwalk(text, events=("start", "end"))
    for event, element in walk:
        slot = "text" if event == "start" else "tail"
        if element.tag in ("w", "pc") and event == "start":
            walk.skip_subtree()
            space = "".join(getattr(*each) or "" for each in between)
            if last is not None and (not space or (space.isspace() and "\n" in space)):
                for node, each in between:
                    setattr(node, each, None)
                # Outside any reading or other mark that closes with the word.
                closing = [node for node, each in between if each == "tail"]
                closing[-1].tail = " " * _are_apart(last, element)
            last, between = element, []
        elif last is not None:
            between.append((element, slot))
            if is_in(element, *ALTERNATIVES) and slot == "tail":
                last = last if element.getnext() is None else None


def _are_apart(first: Element, second: Element) -> bool:
    if first.get("join") in ("right", "both") or second.get("join") in ("left", "both"):
        return False
    if first.get("part") in ("I", "M"):
        return False
    before, after = ("".join(each.itertext()).strip() for each in (first, second))
    return not (before.endswith(tuple("([{«“„'’-")) or after.startswith(tuple(".,;:!?…)]}»”'’-")))


def _lead(label: Element) -> None:
    """Put a speaker's name or an item's label at the head of the words that it leads."""
    led = label.getnext()
    if led is None or led.tag not in ("item", "p", "ab", "lg", "l") or (label.tail or "").strip():
        return
    while not (led.text or "").strip() and len(led) and led[0].tag in ("p", "ab", "l"):
        led = led[0]
    label.tail, led.text = f" {led.text or ''}", None
    led.insert(0, label)
