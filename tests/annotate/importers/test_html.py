"""Importing HTML. The pages here are model-made."""

import random

import pytest

from referee.annotate.importers import html
from referee.annotate.importers.model import Apart, Paragraph, in_clauses, pages_in, printed_block
from referee.errors import RefereeError

TARIFF = "<tr><th>Bid<th>Pays<tr><td>Misère<td>16"


def words(content):
    return " ".join(in_clauses(content).split())


def read(page):
    """A paragraph as its words, and a table as its rows. No word may differ from the seed's."""
    source = html.read(page)
    assert " ".join(map(printed_block, source.blocks)).split() == source.seed.split()
    return [
        words(b.content)
        if isinstance(b, Paragraph)
        else [[words(c.content) for c in r] for r in b.rows]
        for b in source.blocks
    ]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<p>He <i>never</i> re<b>nounce</b>s <x-y>here</x-y>.", ["He never renounces here."]),
        ("<div>1<div>2</div>3</div><p>4<p>5<hr>6", list("123456")),
        ("<i>One<p>two</p>three</i>", ["One", "two", "three"]),
        ("<dl><dt>Slam<dd>Thirteen tricks</dl>", ["Slam", "Thirteen tricks"]),
        ("Pays 1<br>2 play.<br> <br>Next.", ["Pays 1 2 play.", "Next."]),
        ("<pre>One\ntwo\n\nthree</pre>", ["One two", "three"]),
        ("<p>a</p></body></html><p>b", ["a", "b"]),
        ("<title>T</title><style>p{}</style>a<script>'<p>b'</script><!-- c -->d", ["ad"]),
        (
            "<p>&lt;b&gt; &amp; &eacute;e&#769; &#146; exa&shy;mine &nil;",
            ["<b> & éé ’ examine &nil;"],
        ),
        ("<p>Pays 1<small>1/2</small> (<i>3/4</i>)", ["Pays 1 1/2 (3/4)"]),
        (
            "<table><tr><td>Six<td style='visibility: hidden'>0<td>40</table>",
            [[["Six", "", "40"]]],
        ),
        ("<p>Pays 2<sup>1</sup>/<sub>2</sub>, the 1<sup>st</sup>", ["Pays 2¹/₂, the 1st"]),
        ("<p>Pays <del>3</del><ins>4</ins>", ["Pays 4"]),
        ("<p>Pays 3<sup><a href='#n'>1</a></sup> each", ["Pays 3 each"]),
        ("<p>a <span hidden>b</span><b style='DISPLAY: none'>c</b>d", ["a d"]),
        ("<style>.x,#y{display:none}</style><p>a<i class=x>0</i><i id=y>0</i>", ["a"]),
        ("<style>@media print{.x{display:none}}</style><p class=x>a", ["a"]),
        ("<style>.x{display:none} p.x{display:block}</style><p class=x>a", ["a"]),
        ("<style>span.v{display:block}</style><span class=v>a</span>b", ["a", "b"]),
        ("<div class=reference id=references>A rule.</div>", ["A rule."]),
        ("<p>each player<span class=pagenum>[3]</span>, in turn", ["each player, in turn"]),
        ("<b style=float:left>T</b>en cards<i style=float:right>500</i>", ["Ten cards 500"]),
        ("<p><img alt=T>HE deal", ["THE deal"]),
        ("<div class=dropcap><img alt=T></div><p>HE deal", ["THE deal"]),
        ("<img class=drop-cap alt=T><p class=drop-cap>THE deal", ["THE deal"]),
        ("<p><img alt=A></p><p>The deal", ["The deal"]),
        ("<p>The <img alt=♠> ace <img alt='A diagram'> wins", ["The ♠ ace wins"]),
        (f"<table>{TARIFF}<tr><td>Slam</table>", [[["Bid", "Pays"], ["Misère", "16"], ["Slam"]]]),
        ("<table><td>a<td><td>1</table>", [[["a", "", "1"]]]),
        ("<table><tfoot><tr><td>c<td>3<tbody><tr><td>a<td>1</table>", [[["a", "1"], ["c", "3"]]]),
        ("<table>stray<form><tr><td>a<td>1</tr></form></table>", ["stray", [["a", "1"]]]),
        ("<table><tr><td>A rule.<td><tr><td>Another.</table>", ["A rule.", "Another."]),
        ("<table role=presentation><tr><td>a<td>b</table>", ["a", "b"]),
        (
            f"<table><tr><td>Menu<td><h2>Pay</h2><table>{TARIFF}</table></table>",
            ["Menu", "Pay", [["Bid", "Pays"], ["Misère", "16"]]],
        ),
        (
            "<pre>He pays:\n\nMisère    16   32\nSlam      50  100\n\nSo it is.</pre>",
            ["He pays:", [["Misère", "16", "32"], ["Slam", "50", "100"]], "So it is."],
        ),
    ],
)
def test_a_page_reads_as_a_browser_shows_it(page, expected):
    assert read(page) == expected


@pytest.mark.parametrize(
    ("page", "seed"),
    [
        ("<ol><li>a<li><p>b</ol><ul><li>c</ul>", "1. a 2. b c"),
        (
            "<ol start=9><li>a<ol type=a><li>x<li>y</ol><li value=20>b<li>c",
            "9. a a. x b. y 20. b 21. c",
        ),
        ("<ol reversed type=I><li>a<li>b<li>c<li>d", "IV. a III. b II. c I. d"),
        ("<style>.n{list-style-type:none}</style><ol class=n><li>7. a", "7. a"),
    ],
)
def test_a_list_has_the_numbers_that_it_shows(page, seed):
    assert html.read(page).seed.split() == seed.split()


def test_a_table_keeps_its_caption_heads_and_spans():
    heads = "<thead><tr><td rowspan=9>Bid<th colspan=2>Pays</thead>"
    (table,) = html.read(f"<table><caption>Tariff</caption>{heads}<tr><th>Slam<td>1<td>2").blocks
    assert table.caption == ["Tariff"]
    assert [[(c.is_head, c.columns, c.rows) for c in row] for row in table.rows] == [
        [(True, 1, 1), (True, 2, 1)],
        [(True, 1, 1), (False, 1, 1), (False, 1, 1)],
    ]


def test_a_menu_is_furniture_with_its_numbers():
    assert html.read("<nav><ol><li>Home").blocks == [
        Paragraph([Apart("furniture", ["1.", " Home"])])
    ]


def test_headings_have_levels():
    blocks = html.read("<h1>A<br>B</h1><h3><div>C</div></h3>d").blocks
    assert [(words(b.content), b.level) for b in blocks] == [("A B", 1), ("C", 3), ("d", 0)]


def test_what_is_not_carried_over_is_told():
    nested = f"<table><tr><th>a<th><table>{TARIFF}</table></table>"
    assert html.read(f"<p hidden>Pays 3</p><img src=a><iframe></iframe>{nested}").warnings == [
        "text that the page hides was left out, in 1 place, beginning with 'Pays 3'",
        "an image was not carried over, in 1 place",
        "<iframe> was not carried over, in 1 place",
        "line 1: a table within a cell keeps its words, but not its rows",
    ]


GUTENBERG = """<!DOCTYPE html>
<html lang="EN"><head><meta charset="utf-8"><style>.pagenum {visibility: hidden}</style></head>
<body><pre>Title: Café Whist

Author: A. Trump

*** START OF THIS PROJECT GUTENBERG EBOOK WHIST ***

Produced by a volunteer</pre>
<p><span class="pagenum"><a id="Page_7">[Pg 7]</a></span></p>
<h2>THE LAWS</h2>
<p><i>A revoke costs three tricks. It is claimed</i> at once.<a class="fnanchor">[1]</a> Nobody
may exam<span class="pagenum">[8]</span>ine a trick.</p>
<div class="footnote"><p>[1] Two, in Paris.</p></div>
<table>
<tr><th>Bid</th><th>Pays</th></tr>
<tr><td><span class="pagenum">{9}</span></td></tr>
<tr><td>Misère</td><td>16</td></tr>
</table>
<p>*** END OF THIS PROJECT GUTENBERG EBOOK WHIST ***</p><h2>The licence</h2>
</body></html>"""


@pytest.mark.parametrize(
    "saved",
    [
        GUTENBERG,
        GUTENBERG.replace("\n", "\r\n").replace("utf-8", "windows-1252").encode("cp1252"),
        GUTENBERG.replace("\n<", "\n\t  <").replace("utf-8", "utf-16").encode("utf-16"),
    ],
    ids=["utf-8", "cp1252", "utf-16"],
)
def test_a_book_from_gutenberg(saved, bring, clauses, run):
    bring(saved, "laws.htm")
    assert [(each.text, each.page) for each in clauses("laws").values()] == [
        ("THE LAWS", "7"),
        ("A revoke costs three tricks.", "7"),
        ("It is claimed at once.", "7"),
        ("Nobody may examine a trick.", "7"),
        ("Bid: Misère; Pays: 16", "9"),
    ]
    assert run("cite", "laws").output.startswith("A. Trump, “Café Whist”.")


def test_a_page_from_wikisource():
    page = """<html lang=fr><title>Boston - Wikisource</title><div id=menu>Accueil</div>
    <div id=mw-content-text><div class=mw-parser-output>
    <div class=ws-noexport><span id=ws-title>Boston</span><span id=ws-author>Lebrun</span></div>
    <p><span class="pagenum ws-pagenum" id=12 title="Page:Jeux.djvu/20">&#8203;</span>On paie deux
    fiches<sup class=reference><a href="#cite_note-1">[1]</a></sup>.
    <ol class=references><li><span class=mw-cite-backlink>↑</span> Ou trois.</ol></div></div>"""
    source = html.read(page)
    assert read(page) == ["On paie deux fiches.", ""]
    assert " ".join(source.seed.split()) == "On paie deux fiches[1]. 1. Ou trois."
    assert [each.number for each in pages_in(source.blocks)] == ["12"]
    assert (source.about.title, source.about.description["authors"]) == ("Boston", ["Lebrun"])


def test_deep_nesting_is_refused():
    assert read("<div><i>" * 48 + "a") == ["a"]
    for depth in (101, 5000):
        with pytest.raises(RefereeError, match="nested more than 100 deep"):
            html.read("<div>" * depth + "a")


def test_no_soup_of_tags_joins_parts_or_loses_a_word():
    tags = "p div i h2 pre table tr td th caption ol li sup del"
    bits = [f"<{end}{tag}>" for tag in tags.split() for end in ("", "", "/")] + [
        "<br>",
        "<img>",
        "\n",
    ]
    bits += ["<span class=pagenum>3</span>", "<div class=footnote>", *["ab", "1", " ", "c  2"] * 6]
    chance = random.Random(19)
    for _ in range(300):
        read("a" + "".join(chance.choices(bits, k=40)))


def test_figures_under_each_other_in_a_cell_are_told_of():
    [warning] = html.read(f"<table>{TARIFF}<tr><td>Six<br>Seven<td>20<br>30</table>").warnings
    assert "may be those of several rows" in warning
    [warning] = html.read(f"<table>{TARIFF}{'<tr><td>Six<br>Seven<td>20<br>30' * 3}").warnings
    assert warning.endswith("in 3 places from line 1")


@pytest.mark.parametrize(
    ("rows", "quoted"),
    [
        (
            "<tr><th>Bid<th>♠<th>♥<tr><th>Each trick<th>2<th>8<tr><td>Honours<td>4<td>16"
            "<tr><th>Total<th>6<th>24",
            [
                "Bid: Each trick; ♠: 2; ♥: 8",
                "Bid: Honours; ♠: 4; ♥: 16",
                "Bid: Total; ♠: 6; ♥: 24",
            ],
        ),
        (
            "<tr><th>Tricks<th colspan=2>Short by<tr><th>bid<th>1<th>2<tr><td>Five<td>10<td>20",
            ["Tricks bid: Five; Short by 1: 10; Short by 2: 20"],
        ),
    ],
)
def test_prices_that_are_set_as_heads_are_a_row(bring, clauses, rows, quoted):
    bring(f"<table>{rows}</table>", "maison.html", language="en")
    assert [clause.text for clause in clauses().values()] == quoted
