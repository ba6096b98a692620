"""What a worked example of Écarté cannot say."""

from referee import check_text, moves

OPENING = "rules: ecarte\nplayers: Anne, Bruno\nturn-up: 9♥\n"


def test_after_a_proposal_the_dealer_answers_and_nobody_plays():
    log = OPENING + "Anne holds K♥ J♥ 8♠ 7♣ 7♦\nAnne proposes\n"
    assert set(moves(log)) == {"Bruno accepts", "Bruno refuses", "Anne declares the king"}


def test_a_sheet_with_no_proposal_says_that_it_could_not_be_checked():
    [report] = check_text(OPENING + "Anne took 2")
    assert "whether cards were asked for" in report["unchecked"]
