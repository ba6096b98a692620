"""The tables on a page of OCR, marked or not."""

import re

import pytest

from tests.annotate.ocr import as_alto, as_hocr, as_page, block, read, region, shown, typeset

PROSE = """\
Celui qui a fait la renonce doit payer à chacun
des autres joueurs ce que porte le tarif que voici :"""
NAMES = "\n\n\n\n  Petite misère\n  Grande misère\n  Misère sur table\n  Grand chelem"
WON = "\n\n\n" + "".join(f"{each:>34}\n" for each in ("Gagnée", 16, 32, "", 100))
LOST = "\n\n\n" + "".join(f"{each:>50}\n" for each in ("Perdue", 20, 40, 80, 120))
ROWS = """\n\n
                            Gagnée          Perdue
  Petite misère                 16              20
  Grande misère                 32              40
  Misère sur table                              80
  Grand chelem                 100             120"""
TARIFF = [
    *("|*Gagnée|*Perdue", "Petite misère|16|20", "Grande misère|32|40"),
    *("Misère sur table||80", "Grand chelem|100|120"),
]


@pytest.mark.parametrize("tilt", [0, 0.035, -0.035])
@pytest.mark.parametrize("blocks", [(ROWS,), (NAMES, WON, LOST), (LOST, NAMES, WON)])
def test_a_tariff_is_found_in_rows_or_in_columns_on_a_page_askew(blocks, tilt):
    page = typeset(PROSE, *blocks, "\n" * 9 + "Le donneur marque les points.", tilt=tilt)
    assert shown(page, warnings := []) == [
        *PROSE.split("\n"),
        *TARIFF,
        "Le donneur marque les points.",
    ]
    assert "check its rows against the page" in warnings[0]


def test_a_tariffs_dots_long_names_and_tiers_of_heads():
    page = """\
BOSTON                                         12

                        Payé à chacun
                      en          en
                      cœur        pique
Six levées ........   4           2
Misère des quatre
  as, sans écart      16          »
Chelem                5 fiches    10"""
    assert shown(typeset(page)) == [
        "BOSTON\t12",
        *("|*Payé à chacun<2x1>", "|*en cœur|*en pique", "Six levées|4|2"),
        *("Misère des quatre as, sans écart|16|»", "Chelem|5 fiches|10"),
    ]


LEFT = """\
Celui qui a fait la renonce
doit payer à chacun des trois
autres joueurs la somme de
deux fiches, et le coup est nul."""


@pytest.mark.parametrize(
    "right",
    [
        ["1. On donne les cartes", "une à une, et non 2 à", "2. On retourne alors", "la dernière."],
        ["", "12", "13", "14"],
    ],
)
def test_prose_beside_prose_or_beside_figures_is_no_table(right):
    page = typeset(LEFT, "\n".join(" " * 40 + line for line in right))
    assert shown(page) == [*LEFT.split("\n"), *filter(None, right)]


def test_a_tariff_in_one_column_leaves_the_other_alone():
    right = "\n".join(
        " " * 40 + row for row in ("Simple      2", "Misère      16", "Chelem      50")
    )
    assert shown(typeset(LEFT, right)) == [*LEFT.split("\n"), "Simple|2", "Misère|16", "Chelem|50"]


def test_a_wide_blank_is_a_tab_but_loose_prose_has_none():
    assert shown(typeset("Atout          cœur\nil    faut    couper")) == [
        "Atout\tcœur",
        "il faut couper",
    ]


def test_a_marked_table_with_no_coordinates_stays_as_lines():
    page = as_alto(f'<ComposedBlock TYPE="table">{block("a", "b")}{block("1")}</ComposedBlock>')
    assert shown(page, warnings := []) == ["a", "b", "1"]
    assert "neither cells nor coordinates" in warnings[0]


def test_rows_are_not_matched_on_a_page_that_is_measured_another_way():
    upwards = re.sub(r'VPOS="(\d+)', lambda y: f'VPOS="{900 - int(y[1])}', typeset(ROWS))
    found = read(upwards, warnings := [])
    assert [line.text.split()[0] for line in found[:3]] == ["Gagnée", "Petite", "Grande"]
    assert not any(line.start.box for line in found) and "from the foot" in warnings[0]
    other = {"HPOS": "VPOS", "VPOS": "HPOS", "WIDTH": "HEIGHT", "HEIGHT": "WIDTH"}
    sideways = re.sub("|".join(other), lambda name: other[name[0]], typeset(ROWS))
    marked = sideways.replace("<TextBlock>", '<TextBlock TYPE="table">')
    assert shown(marked, warnings := [])[1] == "Petite misère 16 20" and "sideways" in warnings[0]


def test_cells_that_the_file_has_placed():
    cells = [(2, 2, 1, "8"), (0, 0, 1, "Coup"), (0, 1, 2, "Prix"), (1, 0, 1, "Six")]
    cells += [(1, 1, 1, "2"), (1, 2, 1, "4"), (2, 0, 1, "Sept")]
    standard = transkribus = ""
    for row, column, span, text in cells:
        role = f'<TableCellRole rowIndex="{row}" columnIndex="{column}" colSpan="{span}"/>'
        standard += region(text, inside=f"<Roles>{role}</Roles>")
        said = f'row="{row}" col="{column}" colSpan="{span}"'
        transkribus += region(text, said).replace("TextRegion", "TableCell")
    rows = "<tr><th>Coup<th colspan=2>Prix<tr><td>Six<td>2<td>4<tr><td>Sept<td><td>8"
    for page in (
        *(as_page(f"<TableRegion>{each}</TableRegion>") for each in (standard, transkribus)),
        as_hocr(f"<div class='ocr_table'><table>{rows}</table></div>"),
    ):
        assert shown(page) == ["*Coup|*Prix<2x1>", "Six|2|4", "Sept||8"]
