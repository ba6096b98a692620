"""From the raw OCR of a real book to its clean text. With -s, this prints what was matched."""

from collections import Counter

from rapidfuzz import fuzz, process

from referee.annotate.draft import Draft
from referee.annotate.importing import import_source
from referee.annotate.reanchoring.differences import in_words
from referee.annotate.reanchoring.finding import Finder, in_context
from referee.annotate.store import Store


def test_a_clear_near_match_is_taken_unless_its_sense_has_changed(data, tmp_path):
    for id, name in ("raw", "guiton_1822_raw_ocr.txt"), ("clean", "guiton_1822_clean.md"):
        import_source(data / "texts" / name, tmp_path, id=id)
    raw, clean = (in_context(Draft.open(Store(tmp_path), id)) for id in ("raw", "clean"))
    finder, words = Finder(clean), {id: each.exact for id, each in clean.items()}
    before, counts = Counter(each.exact for each in raw.values()), Counter()
    for sought in raw.values():
        found = finder.find(sought, "", before)
        # Scoring every clause must find no better one than the index does.
        _, likeness, nearest = process.extractOne(sought.exact, words, scorer=fuzz.ratio)
        if found.clause:
            assert words[found.clause] == words[nearest]
            if differs := in_words(sought.exact, words[nearest]):
                print(f"{nearest}: {differs}")
            counts["near" if differs else "the same"] += 1
        elif likeness >= 95 and len(sought.exact) > 20:
            assert found.candidates[0] == nearest and " changed: " in found.doubt
            counts["95% alike, and left"] += 1
        else:
            counts["left, with a candidate" if found.candidates else "left, with none"] += 1
    print(dict(counts))
    assert counts["near"] >= 40 and counts["95% alike, and left"] <= 8
