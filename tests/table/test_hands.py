"""What can be proved of a hand that a log does not show."""

from referee.table.cards import CARDS, pack
from referee.table.hands import Hands

ACE, KING, QUEEN = (CARDS[name] for name in ("A♠", "K♠", "Q♠"))


def dealt(hindsight=None, ranks=("A", "K", "Q")):
    hands = Hands("ab", pack(ranks), hindsight or {})
    hands.deal("a", 4)
    hands.deal("b", 4)
    return hands


def test_a_card_played_was_held_since_the_last_unseen_draw_and_no_earlier():
    first = dealt()
    first.remove("a", ACE)
    first.deal("a", 1)
    first.remove("a", KING)
    second = dealt(first.learned)
    assert second["a"] == [ACE]
    second.remove("a", ACE)
    second.deal("a", 1)
    assert second["a"] == [KING]


def test_a_card_in_one_hand_or_already_played_is_in_no_other():
    hands = dealt()
    hands.show("a", [ACE])
    hands.remove("a", KING)
    assert [hands.may_hold("b", card) for card in (ACE, KING, QUEEN)] == [False, False, True]


def test_the_last_hand_follows_from_the_others():
    hands = dealt(ranks=("A", "K"))
    hands.show("a", pack(("A",)))
    assert tuple(hands["b"]) == pack(("K",))


def test_after_an_unseen_discard_no_card_is_certain_but_each_is_possible():
    hands = dealt()
    hands.show("a", [ACE])
    hands.remove_unseen("a", 1)
    assert (hands["a"], hands.count("a")) == ([], 3)
    assert hands.may_hold("a", ACE)
    assert not hands.may_hold("b", ACE)
