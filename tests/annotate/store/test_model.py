"""Two people edit, undo and redo in any order, and the store does as a plain dict would."""

from collections import Counter
from contextlib import nullcontext
from random import Random

import pytest

from referee.annotate.draft import Draft
from referee.annotate.store import Conflict, Store
from referee.errors import RefereeError

TEXT = """\
1. Chacun reçoit treize cartes par trois. Le donneur retourne la dernière carte.
2. Il faut fournir de la couleur
demandée quand on en a. On peut couper sans y être tenu.

Celui qui renonce paie une bête entière. Les honneurs se comptent après le coup.

La partie se joue en dix tours.
"""
PARTS = "words", "kind", "translation", "note"


def things_of(rows):
    """The model: by a part and a clause, its value. Words come with the place of the first."""
    things, at = {}, 0
    for row in rows:
        words = tuple(row["text"].split())
        things |= {("words", row["id"]): (at, words), ("kind", row["id"]): (row["kind"], None)}
        things |= {(part, row["id"]): row[part] for part in PARTS[2:] if row[part]}
        at += len(words)
    return things


def unsigned(things):
    return {key: (v[0], None) if key[0] == "kind" else v for key, v in things.items()}


def an_edit(rng, things, id, who, word, number):
    """A call, its arguments, and the values that it is to give to some things."""
    at, words = things["words", id]
    place = rng.randrange(len(words))
    call = rng.choice(["translate", "note", "set_kind", "correct", "split", "merge", "rename"])
    if call == "set_kind":
        kind = rng.choice(["advice", "history"])
        return call, {"kind": kind}, {("kind", id): (kind, who)}
    if call == "correct" and words[place].isalpha():
        right = (*words[:place], word, *words[place + 1 :])
        arguments = {"wrong": " ".join(words), "right": " ".join(right)}
        return call, arguments, {("words", id): (at, right)}
    if call == "split" and place:
        new = f"maison.{number}"
        values = {("words", id): (at, words[:place]), ("words", new): (at + place, words[place:])}
        return call, {"at": " ".join(words[place:])}, values | {("kind", new): things["kind", id]}
    starts = {v[0]: other for (part, other), v in things.items() if part == "words"}
    if call == "merge" and (other := starts.get(at + len(words))):
        values = {(part, other): None for part in PARTS}
        for part in PARTS[2:]:
            both = filter(None, (things.get((part, each)) for each in (id, other)))
            values[part, id] = " ".join(both) or None
        return call, {}, values | {("words", id): (at, words + things["words", other][1])}
    if call == "rename":
        values = {(part, f"maison.{word}"): things.get((part, id)) for part in PARTS}
        return call, {"id": word}, values | {(part, id): None for part in PARTS}
    part = "note" if call == "note" else "translation"
    return "note" if call == "note" else "translate", {"text": word}, {(part, id): word}


def given(things, values):
    return {key: value for key, value in (things | values).items() if value}


@pytest.mark.parametrize("seed", [0, 3])
def test_two_people_against_a_model(bring, tab, faults, tmp_path, seed):
    bring(TEXT)
    rng, ada = Random(seed), tab("Ada")
    tabs = {"Ada": ada, "Ben": tab("Ben", ada.api if seed % 2 else None)}
    things, outcomes = things_of(ada.rows), Counter()
    stacks = {(who, verb): [] for who in tabs for verb in ("undo", "redo")}
    unseen, highest = {who: set() for who in tabs}, len(ada.rows)
    for turn in range(150):
        who, other = rng.sample(list(tabs), 2)
        verb, page = rng.choice(["edit", "edit", "edit", "undo", "undo", "redo"]), tabs[who]
        if verb == "edit":
            id = rng.choice(sorted(id for part, id in things if part == "words"))
            word = "mot" + "".join("abcdefghij"[int(digit)] for digit in str(turn))
            call, arguments, values = an_edit(rng, things, id, who, word, highest + 1)
            values = {key: value for key, value in values.items() if things.get(key) != value}
            judged = {("words", id) for part, id in values if part == "kind"}
            judged |= {("cut", id)} if call == "translate" else set()
            is_refused = unseen[who] & {*values, *judged}
        elif stacks[who, verb]:
            call, id, arguments, (due, values) = verb, None, {}, stacks[who, verb].pop()
            after = given(things, values)
            is_refused = any(things.get(key) != value for key, value in due.items())
            is_refused |= any(("words", each) not in after for _, each in after)
        else:
            with pytest.raises(RefereeError, match=f"nothing to {verb}"):
                page(verb)
            continue
        # One's own edit may be in the way too, once it has been skipped.
        cause = f"{other if verb == 'edit' else '(Ada|Ben)'} has changed"
        with pytest.raises(Conflict, match=cause) if is_refused else nullcontext():
            page(call, id, **arguments)
        outcomes[verb, bool(is_refused)] += 1
        if is_refused:
            page("poll") if verb == "edit" else page(verb, skip=True)
        elif values:
            is_cut = any(k[0] == "kind" and not (things.get(k) and values[k]) for k in values)
            cut = [id for part, id in values if part == "words" and is_cut]
            translations = {("translation", id): things.get(("translation", id)) for id in cut}
            back = translations | values, {key: things.get(key) for key in values}
            stacks[who, "redo" if verb == "undo" else "undo"].append(back)
            if verb == "edit":
                stacks[who, "redo"].clear()
            unseen[other] |= {("cut", id) for id in cut}
            things, highest = given(things, values), highest + (call == "split")
            unseen[other] |= values.keys()
        unseen[who].clear()
        assert things_of(page.rows) == unsigned(things)
    assert all(outcomes[verb, refused] for verb in ("edit", "undo") for refused in (True, False))
    # What each page was sent piece by piece is what a new server reads from the files.
    for page in tabs.values():
        page("poll")
        assert page.rows == tab("Cy").rows
    assert not Draft.open(Store(tmp_path / "mine"), "maison").adrift
    assert faults() == []
