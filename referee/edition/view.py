"""A TEI element as plain text, each character of which leads back to its node."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, Self

from referee.edition.tei import Element, Run, corrected_runs, original_runs


class Position(NamedTuple):
    """A character's place: `node.text[offset]` or `node.tail[offset]`, as `slot` says.

    The slot is "mark" for the square brackets that show a `supplied` or a `gap`, and all in them.
    """

    node: Element
    slot: str
    offset: int

    @property
    def element(self) -> Element:
        """The element that holds the character. A tail belongs to its node's parent."""
        parent = self.node.getparent()
        return parent if self.slot == "tail" and parent is not None else self.node


class View:
    """`text` is what `tei.original` or `tei.corrected` gives. Make a new view after an edit."""

    def __init__(self, runs: Iterable[Run]) -> None:
        self._starts: list[int] = []
        self._positions: list[Position] = []
        pieces: list[str] = []
        length, after_space = 0, True
        for words, node, slot in runs:
            for piece in re.finditer(r"(\s+)|\S+", words):
                if piece[1] and after_space:
                    continue
                after_space = bool(piece[1])
                pieces.append(" " if after_space else piece[0])
                self._starts.append(length)
                self._positions.append(Position(node, slot, piece.start()))
                length += len(pieces[-1])
        self.text = "".join(pieces).rstrip()

    @classmethod
    def original(cls, element: Element) -> Self:
        return cls(original_runs(element))

    @classmethod
    def corrected(cls, element: Element) -> Self:
        return cls(corrected_runs(element))

    def position(self, index: int) -> Position:
        """Where `text[index]` stands in the tree."""
        if not 0 <= index < len(self.text):
            raise IndexError(index)
        piece = bisect_right(self._starts, index) - 1
        node, slot, offset = self._positions[piece]
        return Position(node, slot, offset + index - self._starts[piece])

    def span(self, element: Element) -> tuple[int, int] | None:
        """The start and end in `text` of an element's words, or None if the view has none."""
        return self._spans.get(element)

    @cached_property
    def _spans(self) -> dict[Element, tuple[int, int]]:
        spans: dict[Element, tuple[int, int]] = {}
        ends = [*self._starts[1:], len(self.text)]
        for start, end, position in zip(self._starts, ends, self._positions, strict=False):
            if self.text[start:end].strip():
                for element in (position.element, *position.element.iterancestors()):
                    spans[element] = spans.get(element, (start, end))[0], end
        return spans
