"""One plain model of a source. Each format's reader makes it, and one writer turns it into TEI.

A source is a run of paragraphs, headings and tables. What they hold is words, and among the words
the places where a page or a line begins, what stands apart from the rules, notes and alternatives.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from referee.annotate.importers.about import About


class Box(NamedTuple):
    """A rectangle on a page, in the units of the page's `size`."""

    left: float
    top: float
    right: float
    bottom: float


@dataclass(eq=False)
class Page:
    """A page begins here. `number` is the printed one, and `image` names the scan."""

    number: str = ""
    image: str = ""
    size: tuple[float, float] | None = None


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
    reason for setting them aside, such as `margin`, `note`, `markup` or `deleted`.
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


@dataclass
class Alternatives:
    """Readings of one place, as a TEI `choice`, `app` or `subst`.

    The seed has the first that is not an editor's. The text reads the first that is, if any.
    """

    readings: list[Marked]
    name: str = "choice"


Content = list[str | Page | Break | Apart | Marked | Alternatives]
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


@dataclass
class Line:
    """A printed line, from a format that knows lines but not paragraphs.

    A tab in `text` stands for a blank as wide as that between two columns. `role` is `text` where
    the file does not say; else `head`, or the role of what stands `Apart`. `gap` counts the blank
    lines above, and is 1 where a zone begins. `page` is the page that the line opens.
    """

    text: str
    start: Break
    role: str = "text"
    gap: int = 0
    page: Page | None = None
