"""ALTO, from version 1 to 4."""

from referee.annotate.importers.layout import Strip, Word, Zone, laid_out
from referee.annotate.importers.model import Box, Break, Line, Page, Table
from referee.edition.tei import Element

_ZONES = {
    "runningtitle": "header",
    "numbering": "pageNum",
    "quiremarks": "sig",
    "margintext": "margin",
}
_MARGINS = {"TopMargin": "header", "BottomMargin": "footer"}


def read(root: Element, warnings: list[str]) -> list[Line | Table]:
    labels = {tag.get("ID"): tag.get("LABEL", "").lower() for tag in root.iterfind("{*}Tags/*")}
    order = {ref.get("REF"): n for n, ref in enumerate(root.iter("{*}ElementRef"))}
    image = root.findtext(".//{*}fileName", "").strip()
    found: list[Line | Table] = []
    for page in root.iter("{*}Page"):
        zones: list[Zone] = []
        for block in sorted(page.iter("{*}TextBlock"), key=lambda b: order.get(b.get("ID"), 0)):
            label = "".join(labels.get(tag, "") for tag in block.get("TAGREFS", "").split())
            role = next((role for name, role in _ZONES.items() if name in label), "text")
            for outer in block.iterancestors():
                if (name := str(outer.tag).rpartition("}")[2]).endswith("Margin"):
                    role = _MARGINS.get(name, "margin")
                elif outer.get("TYPE") == "table":
                    role = "table"
            if not (zones and role == "table" == zones[-1].role):
                zones.append(Zone([], role))
            zones[-1].strips += map(_strip, block.iter("{*}TextLine"))
        size = float(page.get("WIDTH", 0)), float(page.get("HEIGHT", 0))
        number = page.get("PRINTED_IMG_NR", "")
        found += laid_out(Page(number, image, size if all(size) else None), zones)
    return found


def _strip(line: Element) -> Strip:
    strings = [each for each in line.iter("{*}String") if each.get("CONTENT", "").strip()]
    words = [Word(" ".join(each.get("CONTENT", "").split()), _box(each)) for each in strings]
    if words and line.find("{*}HYP") is not None and words[-1].text[-1] not in "-¬":
        words[-1] = Word(words[-1].text + "-", words[-1].box)
    start = Break(box=_box(line))
    if strings and strings[0].get("SUBS_TYPE") == "HypPart2":
        start.runs_on, start.word = True, strings[0].get("SUBS_CONTENT", "")
    return Strip(words, start)


def _box(element: Element) -> Box | None:
    if element.get("VPOS") is None:
        return None
    x, y, w, h = (float(element.get(name, 0)) for name in ("HPOS", "VPOS", "WIDTH", "HEIGHT"))
    return Box(x, y, x + w, y + h)
