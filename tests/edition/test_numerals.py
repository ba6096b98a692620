import pytest

from referee.edition.numerals import figure_in_a_cell, numerals


@pytest.mark.parametrize(
    ("language", "words", "values"),
    [
        ("en", "Fifty-two cards; six, eight or nine; ten two", [52, 6, 8, 9, 10, 2]),
        ("en", "two hundred and five, 1,200 or 1, 200 and 3", [205, 1200, 1, 200, 3]),
        ("fr", "quatre-vingt-dix-sept, vingt et un, soixante-douze", [97, 21, 72]),
        ("fr", "deux cents, dix-huit, cent vingt, trois mille six", [200, 18, 120, 3006]),
        ("ru", "двадцать четыре фишки за восемь из тринадцати, трёх", [24, 8, 13, 3]),
        ("de", "drei oder 4", [4]),
    ],
)
def test_numbers_are_read_whole_and_in_order(language, words, values):
    assert [each.value for each in numerals(words, language)] == values


def test_a_cell_holds_one_figure_or_none():
    cells = {"12": 12, "4 fiches": 4, "douze": 12, "8.": 8, "0": 0, "": None, "—": None}
    assert {words: figure_in_a_cell(words, "fr") for words in cells} == cells
    for words in "1O", "4½", "4 ½", "1 2", "1,5", "1.5", "-4", "»", "4 ou 8", "2 cents":
        with pytest.raises(ValueError):
            figure_in_a_cell(words, "fr")
