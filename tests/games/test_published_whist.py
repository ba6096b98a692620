"""Records of play that others made: hands from Cavendish and Foster, and plays at bridge."""

import json

import pytest

from referee import Library, check_text

LIBRARY = Library()


def records(data, name):
    lines = (data / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return {record["id"]: record for record in map(json.loads, lines)}


def log_of(record, *, hands=True, rules="whist"):
    trumps = f"turn-up: {record['turn_up']}" if "turn_up" in record else f"trump: {record['trump']}"
    lines = [f"rules: {rules}", "players: N, E, S, W", trumps, f"leader: {record['leader']}"]
    if hands:
        lines += [f"{seat} holds {' '.join(cards)}" for seat, cards in record["hands"].items()]
    return lines + [f"trick: {' '.join(cards)}" for cards in record["tricks"]]


def checked(lines):
    [report] = check_text("\n".join(lines), corpus=LIBRARY)
    return report


@pytest.mark.parametrize(("name", "count"), [("whist_published", 7), ("bridge_plays", 178)])
@pytest.mark.parametrize("options", [{}, {"hands": False}, {"rules": "whist-mort"}], ids=str)
def test_published_play_is_legal_with_the_recorded_tricks(data, name, count, options):
    published = records(data, name)
    assert len(published) == count
    for id, record in published.items():
        report = checked(log_of(record, **options))
        assert (report["verdict"], report["complete"], report["findings"]) == ("legal", True, []), (
            id
        )
        assert report["tricks"] == record["tricks_won"], id


@pytest.mark.parametrize(
    ("id", "start", "number", "player", "clause"),
    [
        ("foster-3", "trick:", 12, "E", "whist.follow-suit"),
        ("cavendish-VIII", "trick:", 8, "E", "common.card-held"),
        ("cavendish-XXXVI", "S holds", 1, "S", "common.one-pack"),
    ],
)
def test_a_misprint_is_caught_at_its_place(data, id, start, number, player, clause):
    lines = log_of(records(data, "whist_faulty")[id])
    places = [place for place, line in enumerate(lines, 1) if line.startswith(start)]
    [breach] = checked(lines)["findings"]
    assert (breach["kind"], breach["line"]) == ("breach", places[number - 1])
    assert (breach["player"], breach["clauses"][0]["id"]) == (player, clause)


def test_the_revoke_is_found_without_the_hands(data):
    lines = log_of(records(data, "whist_faulty")["foster-3"], hands=False)
    [breach] = checked(lines)["findings"]
    assert (breach["line"], breach["player"]) == (len(lines) - 1, "E")
