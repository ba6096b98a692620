"""What a TEI element says of its words. Each attribute that is read is taken off the tree."""

import re
from functools import partial

from referee.annotate.importers.about import language_code
from referee.annotate.importers.flow import Flow, inline, wrapped
from referee.annotate.importers.model import Marked
from referee.annotate.importers.tei.credits import Pointers, prose
from referee.annotate.importers.tei.elements import is_block, is_editorial
from referee.annotate.importers.tei.tidying import certainty
from referee.annotate.markup import SUGGESTER
from referee.edition.tei import Element

_RENDITIONS = {"emph": "italic", "i": "italic", "b": "bold"}
KEPT = ("hi", "foreign", "unclear", "damage", "add", "supplied", *_RENDITIONS)
_OWN_ATTRIBUTE = {"unclear": "reason", "supplied": "reason", "lem": "wit", "rdg": "wit"}
_APART = {"del": "deleted", "surplus": "surplus", "metamark": "markup", "speaker": "label"}
_FURNITURE = {
    "pageNum": "num|^page?$|fol",
    "header": "head|run|top",
    "footer": "foot",
    "sig": "sig|quire",
    "catch": "catch",
}
_LIST_NUMBER = re.compile(
    r"(?i)(§|art\w*\.?|n[o°]\.?)? ?\(?(\d+\w{0,2}|[ivxlc]+|[a-zа-я]|\W)?[.)°]{0,2}"
)


def role_apart(element: Element) -> str:
    """Why an element's words belong to no clause, if they do not."""
    match element.tag:
        case "note" | "witDetail":
            return "margin" if "marg" in element.attrib.pop("place", "") else "note"
        case "fw":
            kind = element.attrib.pop("type", "").lower()
            roles = (role for role, sign in _FURNITURE.items() if re.search(sign, kind))
            return next(roles, "furniture")
        case "figure" if not is_block(element) and element.find(".//table") is None:
            return "figure"
        case "label" if _LIST_NUMBER.fullmatch(prose(element)):
            return "label"
    return _APART.get(str(element.tag), "")


class Marks:
    def __init__(self, pointers: Pointers) -> None:
        self.pointers = pointers

    def marked(self, element: Element, flow: Flow) -> Marked:
        """What nobody has signed of an editor's work is that of the imported file's editors."""
        tag = "note" if element.tag == "witDetail" else str(element.tag)
        said = {"resp": "#editors"} if is_editorial(element) else {}
        if tag in _RENDITIONS:
            tag, said = "hi", {"rend": _RENDITIONS[tag]}
        own = [_OWN_ATTRIBUTE[tag]] if tag in _OWN_ATTRIBUTE else []
        said |= self.said(element, "cert", "resp", "source", "rend", "lang", *own)
        return Marked(tag, inline(flow), said)

    def gap(self, element: Element) -> Marked:
        """For a gap, and for a glyph that has no character."""
        extent = " ".join(element.attrib.pop(name, "") for name in ("quantity", "extent", "unit"))
        glyph = element.attrib.pop("ref", "").removeprefix("#")
        lost = ", ".join(filter(None, (prose(element), " ".join(extent.split()), glyph)))
        said = self.said(element, "reason", "cert", "resp")
        return Marked("gap", [Marked("desc", [lost])] if lost else [], said)

    def doubt(self, element: Element) -> dict[str, str]:
        return {} if element.get("resp") == SUGGESTER else self.said(element, "cert", "resp")

    def said(self, element: Element, *names: str) -> dict[str, str]:
        said = {}
        for name in names:
            value = " ".join(element.get(name, "").split())
            if name in ("resp", "wit", "source"):
                value = self.pointers.repointed(name, value)
            elif name == "cert":
                value = certainty(value)
            elif name == "lang":
                value = language_code([value])
            if value:
                said[name] = value
                del element.attrib[name]
        return said


def with_doubt(flow: Flow, doubt: dict[str, str]) -> Flow:
    """The `cert` and `resp` of an element that is not kept go on a `hi`, which clauses may cut."""
    return wrapped(flow, partial(Marked, "hi", said=doubt)) if doubt else flow
