"""Making whatever names one clause in the folder name another."""

import re
from collections.abc import Collection, Mapping

from referee.annotate.draft import Draft
from referee.annotate.saving import DERIVED
from referee.annotate.store.pieces import QUOTED
from referee.annotate.store.toml_file import TomlFile
from referee.edition.tei import Element
from referee.errors import RefereeError

_WORD = re.compile(r"[\w-]+(?:\.\w[\w-]*)*")


def redirect(draft: Draft, moves: Mapping[str, str]) -> None:
    """Move all at once, so that two ids may change places."""
    if not moves:
        return
    for name in draft.names("annotations/**/*.toml"):
        # Of two anchors or reviews that come to one id, the one that was there stays.
        may_merge = name.startswith(DERIVED)
        _redirect_entries(draft.toml_file(name), moves, may_merge=may_merge)
    redirect_logs(draft, moves)
    for follower in followers(draft, moves):
        draft.tree.open(follower)
        follower.set("corresp", f"#{moves[follower.attrib['corresp'][1:]]}")
    draft.adrift = {moves.get(id, id) for id in draft.adrift}


def followers(draft: Draft, ids: Collection[str]) -> list[Element]:
    """The clauses whose lead-in is one of these."""
    keys = {key.removeprefix("kind/") for key in draft.tree.naming(*ids) if key[:5] == "kind/"}
    return [each for each in map(draft.element, keys) if each.get("corresp", "")[1:] in ids]


def redirect_logs(draft: Draft, moves: Mapping[str, str]) -> None:
    for name in draft.names("annotations/**/*.log") if moves else ():
        text = draft.read(name) or ""
        if (moved := _WORD.sub(lambda word: moves.get(word[0], word[0]), text)) != text:
            draft.write(name, moved)


def _redirect_entries(file: TomlFile, moves: Mapping[str, str], *, may_merge: bool) -> None:
    naming = {key: file.pieces[key] for key in file.naming(*moves)}
    places = {key: file.previous[key] for key in naming}
    names = {}
    for key in naming:
        table, _, name = key.partition("/")
        names[key] = f"{table}/{moves[name]}" if name in moves and key[0] != "#" else key
    for key in naming:
        if names[key] != key:
            file.put(key, None)
    for key, text in naming.items():
        if names[key] != key and names[key] in file.pieces:
            if not may_merge:
                raise RefereeError(
                    f"{file.path} has an entry for {names[key].partition('/')[2]} already"
                )
            continue
        moved = QUOTED.sub(lambda id: moves.get(id[0], id[0]), text)
        if names[key] != key and moved == text:  # An id with no dot needs no quotation marks.
            moved = text.replace(key.partition("/")[2], f'"{names[key].partition("/")[2]}"', 1)
        file.put(names[key], moved, names.get(places[key], places[key]))
