"""Taking one chapter out of a book."""

import re
from dataclasses import replace

from referee.annotate.importers.model import (
    Block,
    Paragraph,
    Source,
    contents,
    in_clauses,
    pages_in,
    printed_block,
)
from referee.errors import RefereeError
from referee.spelling import did_you_mean, fold

MOST_LISTED = 12


def section_of(source: Source, heading: str) -> Source:
    """From a heading to the next that is as great. `HEADING#2` is the second of that name."""
    blocks = source.blocks
    start = _found(blocks, heading)
    body = next((n for n in range(start, len(blocks)) if not _level(blocks[n])), len(blocks))
    # A chapter's number and its title may be two headings.
    level = min(map(_level, blocks[start:body]))
    ends = (n for n in range(body, len(blocks)) if 0 < _level(blocks[n]) <= level)
    end = next(ends, len(blocks))
    until = "".join(map(_words, blocks[end : end + 1]))
    while not _words(blocks[end - 1]):
        end -= 1
    first, last = (sum(len(printed_block(b).split()) for b in blocks[:n]) for n in (start, end))
    words = [word.span() for word in re.finditer(r"\S+", source.seed)][first:last]
    seed = source.seed[words[0][0] : words[-1][1]] + "\n" if words else ""
    taken = blocks[start:end]
    if not pages_in(taken[:1]):
        contents(taken[0])[0][:0] = pages_in(blocks[:start])[-1:]
    warnings = [f"in the whole file, {each}" for each in source.warnings]
    return replace(source, seed=seed, blocks=taken, warnings=warnings, until=until)


def _found(blocks: list[Block], heading: str) -> int:
    name, _, which = heading.rpartition("#") if re.search(r"#\d+$", heading) else (heading, "", "")
    titles = {
        n: words for n, block in enumerate(blocks) if _level(block) and (words := _words(block))
    }
    keys, sought = {n: _key(title) for n, title in titles.items()}, _key(name)
    found = [n for n in keys if keys[n] == sought] or [n for n in keys if sought in keys[n]]
    if not found or not sought.strip():
        some = "; ".join([*titles.values()][:MOST_LISTED]) or "none"
        hint = did_you_mean(name, titles.values()) or f"; its first headings are: {some}"
        raise RefereeError(f"no heading is '{name}'{hint}")
    if len(found) == 1 and not which:
        return found[0]
    if which and 1 <= int(which) <= len(found):
        return found[int(which) - 1]
    choices = (
        f"\n  '{name}#{place}' is {titles[n]} {' '.join(map(_words, blocks[n + 1 : n + 3]))[:60]}…"
        for place, n in enumerate(found[:MOST_LISTED], 1)
    )
    raise RefereeError(f"'{name}' is in {len(found)} headings. Choose one:{''.join(choices)}")


def _level(block: Block) -> int:
    return block.level if isinstance(block, Paragraph) else 0


def _words(block: Block) -> str:
    return " ".join(" ".join(map(in_clauses, contents(block))).split())


def _key(title: str) -> str:
    return " " + " ".join(re.findall(r"[^\W_]+", fold(title))) + " "
