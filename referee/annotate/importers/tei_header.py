"""The header of an imported source, with the title, credit and rights that came with it."""

from pathlib import Path

from jinja2 import Template

from referee.annotate.draft import parse_xml
from referee.edition import KINDS
from referee.edition.tei import TEI, Element
from referee.version import FORMAT


def empty_tei(id: str, title: str, file: str, form: str, who: str, text: Element | None) -> Element:
    """A header and an empty `text`. `text` is that of the imported file, if it was TEI."""
    header = None if text is None else text.getroottree().find(f"{TEI}teiHeader")

    def said(*paths: str) -> list[str]:
        found = (e for path in paths for e in ([] if header is None else header.iterfind(path)))
        words = (" ".join([*"".join(e.itertext()).split(), e.get("target", "")]) for e in found)
        return [each.strip() for each in words if each.strip()]

    title = title or next(iter(said(".//{*}titleStmt/{*}title")), file.partition(".")[0] or id)
    credit = said(".//{*}titleStmt/{*}author", ".//{*}titleStmt/{*}respStmt")
    credit += said(".//{*}publicationStmt/{*}publisher", ".//{*}sourceDesc/{*}bibl")
    rights = said(".//{*}publicationStmt//{*}licence", ".//{*}publicationStmt/{*}availability/{*}p")
    fields = {"id": id, "title": title, "who": who, "file": file, "form": form}
    template = Path(__file__).with_suffix(".xml").read_text(encoding="utf-8")
    filled = Template(template, autoescape=True).render(
        fields, credit=credit, rights=rights, kinds=KINDS, format=FORMAT
    )
    return parse_xml(filled.encode(), file)
