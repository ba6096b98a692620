"""A message is its English, and keeps its template and values."""

import copy
import pickle

import pytest

from referee.engine import Message, Unreadable
from referee.messages import joined, message_of, plural, wording_of
from referee.table.cards import CARDS, Suit

FOLLOW = Message("{player} must follow {suit}", player="Anne", suit=Suit.CLUBS)


def test_a_message_is_its_english():
    assert FOLLOW == "Anne must follow clubs"
    assert joined("; ", [FOLLOW, "or else"]) == "Anne must follow clubs; or else"
    assert [plural("{count} trick", "{count} tricks", count=n) for n in (1, 2)] == [
        "1 trick",
        "2 tricks",
    ]


def test_a_text_with_no_values_is_never_filled():
    assert Message("this { is {never} closed") == "this { is {never} closed"


def test_only_messages_and_suits_stay_open_to_translation():
    message = Message("{told}: {card}, {count}", told=FOLLOW, card=CARDS["A♠"], count=2)
    suit = {"template": "clubs", "values": {}}
    told = {"template": FOLLOW.template, "values": {"player": "Anne", "suit": suit}}
    assert wording_of(message)["values"] == {"told": told, "card": "A♠", "count": "2"}


@pytest.mark.parametrize("template", ["{card.rank}", "{card[0]}", "{card!r}", "{card:>9}", "{}"])
def test_a_hole_is_a_name_alone(template):
    with pytest.raises(ValueError, match="a hole is a name alone"):
        Message(template, card=CARDS["A♠"])


@pytest.mark.parametrize("again", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_message_travels_whole(again):
    message = joined(", ", [FOLLOW, "{braces}"])
    assert wording_of(again(message)) == wording_of(message)
    assert message_of(again(Unreadable(FOLLOW))).template == FOLLOW.template
