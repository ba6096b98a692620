"""Cavendish's worked hand of Piquet, read from outside data, comes out as he counts it."""

import re

import pytest

from referee import check_text


@pytest.fixture(scope="module")
def tables(data):
    """The rows of each section's table, without its heading."""
    text = (data / "piquet_cavendish.md").read_text(encoding="utf-8")
    return {
        section.partition("\n")[0]: [
            [cell.strip(" *") for cell in row.split("|")]
            for row in re.findall(r"^\|(.*)\|$", section, re.MULTILINE)[2:]
        ]
        for section in text.split("\n## ")[1:]
    }


def exchange(tables):
    dealt, discards, draws, _ = (row[1:] for row in tables["Cards"])
    lines = [f"{player} holds {cards}" for player, cards in zip("AB", dealt, strict=True)]
    for player, out, taken in zip("AB", discards, draws, strict=True):
        lines += [f"{player} discards {out}", f"{player} draws {taken}"]
    return lines


def tricks(tables):
    return [f"trick: {led} {reply}" for _, _, led, reply, *_ in tables["Play"]]


def check(lines):
    [report] = check_text("\n".join(["rules: piquet", "players: A, B", *lines]))
    return report


def test_the_hand_gives_28_to_23_with_no_declaration_lines(tables):
    report = check(exchange(tables) + tricks(tables))
    assert (report["verdict"], report["complete"]) == ("legal", True)
    assert not report["findings"] and not report["unchecked"]
    assert report["points"] == {row[0]: int(row[-1]) for row in tables["Result"]}
    assert report["points"] == {"A": 28, "B": 23}


def test_the_running_count_is_his_after_every_trick(tables):
    for number, *_, elder, younger in tables["Play"]:
        report = check(exchange(tables) + tricks(tables)[: int(number)])
        # His running count stops short of the cards.
        cards = int(tables["Result"][0][-2]) if report["complete"] else 0
        assert report["points"] == {"A": int(elder) + cards, "B": int(younger)}, number


def test_the_tricks_alone_show_the_hands_and_give_the_same_score(tables):
    report = check(tricks(tables))
    assert report["points"] == {"A": 28, "B": 23}
    assert "the exchange" in report["unchecked"]
