import pytest

from referee.edition import Edition

TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
  <fileDesc>
    <titleStmt>
      <title>La bataille</title>
      <respStmt xml:id="editors"><resp>Encoding</resp><name>A user</name></respStmt>
    </titleStmt>
    <publicationStmt>
      <publisher>A user</publisher><availability status="free"><p/></availability>
    </publicationStmt>
    <sourceDesc><bibl><idno type="seed">bataille.txt</idno></bibl></sourceDesc>
  </fileDesc>
  <encodingDesc><classDecl><taxonomy>
    <category xml:id="obligation"><catDesc/></category>
  </taxonomy></classDecl></encodingDesc>
</teiHeader>
<text xml:lang="fr"><body><div type="entry"><head>Bataille</head>
<p><seg type="clause" xml:id="bataille.levees" ana="#obligation">Il faut
<choice><sic>foire</sic><corr cert="high" resp="#editors">faire</corr></choice> 5 levées.</seg></p>
</div></body></text>
</TEI>
"""
FILES = {
    "corpus/bataille.xml": TEI,
    "annotations/translations/bataille.toml": (
        '[translations]\n"bataille.levees" = "One must take 5 tricks."\n'
    ),
}


@pytest.fixture
def own_edition(tmp_path):
    """Makes an edition of one user's tiny source alone, given edits to its TEI and more files."""

    def make(edits=(), files=()):
        texts = FILES | dict(files)
        for old, new in dict(edits).items():
            assert old in TEI
            texts["corpus/bataille.xml"] = texts["corpus/bataille.xml"].replace(old, new)
        for name, text in texts.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text.replace("{TEI}", TEI), encoding="utf-8")
        edition = Edition([tmp_path])
        edition.folders = (tmp_path,)
        return edition

    return make


@pytest.fixture(scope="package")
def built_in():
    return Edition()
