"""One plain model of a source. Each format's reader makes it, and one writer turns it into TEI.

A source is a run of paragraphs, headings and tables. What they hold is words, and among the words
the places where a page or a line begins, what stands apart from the rules, notes and alternatives.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.annotate.importers.about import About
from referee.edition.tei import EDITORIAL, TEI


class Box(NamedTuple):
    """A rectangle on a page, in the units of the page's `size`."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(eq=False)
class Page:
    """A page begins here. `number` is the printed one, and `image` names the scan.

    `file` is the name of the file that the page was read from.
    """

    number: str = ""
    image: str = ""
    size: tuple[float, float] | None = None
    file: str = ""


@dataclass
class Break:
    """A line begins here. It parts the words on either side, unless a word `runs_on` across it.

    `word` is that word made whole, where the file gives it. A hyphen before any break is
    looked into by the writer.
    """

    number: int | None = None
    box: Box | None = None
    runs_on: bool = False
    word: str = ""


@dataclass
class Apart:
    """Words of the source that belong to no clause.

    `role` is one of `FURNITURE`; or `label`, for a list's number or a speaker's name; or the
    reason for setting them aside: `margin`, `note`, `markup`, `deleted`, a table's `rule`.
    """

    role: str
    content: "Content"


@dataclass
class Marked:
    """Words of which something is said: by TEI's name for it, such as `hi`, `supplied` or `corr`.

    `said` holds TEI's attributes, such as `cert` and `resp`. A `note` here is an editor's, and
    needs a `resp`. The author's own stands `Apart`.
    """

    name: str
    content: "Content"
    said: dict[str, str] = field(default_factory=dict)

    @property
    def is_editorial(self) -> bool:
        return TEI + self.name in EDITORIAL or self.name == "note"


@dataclass
class Alternatives:
    """Readings of one place, as a TEI `choice`, `app` or `subst`.

    The seed has the first that is not an editor's. The text reads the first that is, if any.
    """

    readings: list[Marked]
    name: str = "choice"


Inline = str | Page | Break | Apart | Marked | Alternatives
Content = list[Inline]
FURNITURE = ("header", "footer", "pageNum", "sig", "catch", "furniture")


@dataclass
class Paragraph:
    """With a `level`, from 1 for the greatest, it is a heading."""

    content: Content
    level: int = 0


@dataclass
class Cell:
    content: Content
    is_head: bool = False
    columns: int = 1
    rows: int = 1


@dataclass
class Table:
    """A row whose cells with words are all heads gives the heads of the columns."""

    rows: list[list[Cell]]
    caption: Content = field(default_factory=list)


Block = Paragraph | Table


@dataclass
class Source:
    """`form` names the format. `warnings` tell of all that could not be carried over.

    `seed` is the file's words as plain text, without an editor's. A reader gets it from the file
    and not from the blocks, since the import holds each against the other, word for word.
    """

    form: str
    seed: str
    blocks: list[Block]
    about: About = field(default_factory=About)
    warnings: list[str] = field(default_factory=list)
    # Of one section: the heading before which it ends.
    until: str = ""


@dataclass(eq=False)
class Line:
    """A printed line, from a format that knows lines but not paragraphs.

    A tab in `text` stands for a blank as wide as that between two columns. `role` is `text` where
    the file does not say; else `head`, or the role of what stands `Apart`. `gap` counts the blank
    lines above, and is 1 where a zone begins. `page` is the page that the line opens, and
    `level` a heading's. One that `is_rest` goes on after a page's number that was typed in it.
    """

    text: str
    start: Break
    role: str = "text"
    gap: int = 0
    page: Page | None = None
    level: int = 2
    is_rest: bool = False

    @property
    def opening(self) -> Content:
        return [self.page, self.start] if self.page else [self.start]

    def apart(self, role: str) -> Content:
        return [*self.opening, Apart(role, [self.text])]


def contents(block: Block) -> list[Content]:
    if isinstance(block, Paragraph):
        return [block.content]
    return [block.caption, *(cell.content for row in block.rows for cell in row)]


def within(content: Content) -> Iterator[Inline]:
    """Everything in some content, however deep, in order."""
    for each in content:
        yield each
        if isinstance(each, Apart | Marked):
            yield from within(each.content)
        elif isinstance(each, Alternatives):
            yield from within([*each.readings])


def pages_in(blocks: Iterable[Block]) -> list[Page]:
    inlines = (each for block in blocks for part in contents(block) for each in within(part))
    return [each for each in inlines if isinstance(each, Page)]


def printed(content: Content) -> str:
    """The words as the source has them, without an editor's."""
    return "".join(map(_printed, content))


def _printed(inline: Inline) -> str:
    match inline:
        case str():
            return inline
        case Page() | Break():
            return "\n"
        case Alternatives():
            return next((_printed(each) for each in inline.readings if not each.is_editorial), "")
        case Marked() if inline.is_editorial:
            return ""
    return printed(inline.content)


def in_clauses(content: Content) -> str:
    """The printed words that do not stand apart."""
    kept = (each for each in content if not isinstance(each, Apart))
    return "".join(
        in_clauses(each.content)
        if isinstance(each, Marked) and not each.is_editorial
        else _printed(each)
        for each in kept
    )


def printed_block(block: Block) -> str:
    if isinstance(block, Paragraph):
        return printed(block.content)
    rows = ("".join(printed(c.content) + after(c) for c in row) for row in block.rows)
    return "\n".join([printed(block.caption), *rows])


def after(cell: Cell) -> str:
    """A space parts two cells, unless the source has typed something between them."""
    last = cell.content[-1] if cell.content else None
    return "" if isinstance(last, Apart) and last.role == "rule" else " "
