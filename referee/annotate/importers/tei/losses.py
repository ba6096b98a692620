"""What a TEI file has and the import has not."""

from collections import Counter
from collections.abc import Iterable, Iterator

from referee.annotate.importers.tei.elements import NO_TEXT, is_block, is_editorial, is_in
from referee.edition.tei import Element

_HEADER = ".//teiHeader/* | .//teiHeader/encodingDesc/* | .//teiHeader/profileDesc/*"
_READ = (
    "fileDesc encodingDesc profileDesc creation langUsage editorialDecl projectDesc samplingDecl"
)


def losses(root: Element, texts: list[Element], untagged: list[Element]) -> Iterator[str]:
    """The reader has taken off the tree each attribute that it carried over."""
    inner = [each for text in texts for each in text.iterdescendants() if not is_in(each, "gap")]
    unread = [
        *(each for each in inner if each.tag in NO_TEXT),
        *(each for each in root.xpath(_HEADER) if each.tag not in _READ.split()),
        *root.iter("standOff"),
    ]
    kept = (each for each in inner if each.tag not in NO_TEXT)
    attributes = (name for each in kept for name in each.attrib if name not in ("id", "join"))
    flattened = [each for each in inner if each.tag == "table" and _is_among_words(each)]
    for what, names in {
        "the words are kept, but not the tags, of": _tags(untagged),
        "the words are kept, but not the rows, within a cell or a note, of": _tags(flattened),
        "these elements are only in the original": _tags(unread),
        "these attributes are only in the original": [f"@{_local(name)}" for name in attributes],
    }.items():
        if counts := Counter(names).most_common():
            yield f"{what}: {', '.join(f'{name} ({count})' for name, count in counts)}"


def _is_among_words(table: Element) -> bool:
    return any(
        each.tag != "note" or is_editorial(each) or not is_block(each)
        for each in table.iterancestors("cell", "note", "lem", "rdg", "head")
    )


def _tags(elements: Iterable[Element]) -> list[str]:
    return [f"<{_local(str(each.tag)).partition('-')[0]}>" for each in elements]


def _local(name: str) -> str:
    return name.rpartition("}")[2]
