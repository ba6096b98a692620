"""The header of an imported source, with the title, credit and rights that came with it."""

from pathlib import Path

from jinja2 import Template

from referee.annotate.describing import fill
from referee.annotate.draft import parse_xml
from referee.annotate.importers.about import About
from referee.edition import KINDS
from referee.edition.document import Document
from referee.edition.tei import Element
from referee.version import FORMAT


def empty_tei(id: str, title: str, file: str, form: str, who: str, about: About) -> Element:
    """A header and an empty `text`."""
    title = title or about.title or file.partition(".")[0] or id
    fields = {"id": id, "title": title, "who": who, "file": file, "form": form}
    template = Path(__file__).with_suffix(".xml").read_text(encoding="utf-8")
    filled = Template(template, autoescape=True).render(
        fields, about=about, kinds=KINDS, format=FORMAT
    )
    root = parse_xml(filled.encode(), file)
    fill(Document(id, Path(file), root), {k: v for k, v in about.description.items() if v})
    return root
