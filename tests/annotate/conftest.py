import sys
import threading
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from referee.annotate.draft import drafting
from referee.annotate.importing import import_source
from referee.annotate.workbench.server import Workbench
from referee.cli import referee
from referee.edition import Edition, house_rules

TEXT = """\
RÈGLES DE LA MAISON

1. Celui qui n'a pas de la couleur demandée est tenu de couper,
s'il a de l'atout; mais il peut couper aussi bas qu'il lui plaît.
2. Le dooneur qui retourne le valet de carreau reçoit 3 fiches de chacun.

Il est interdit d'exami-
ner les levées déjà faites. On joue dix tours.
"""


@pytest.fixture
def bring(tmp_path):
    """Imports some text or bytes into the folder `tmp_path/mine`."""

    def bring(content, name="maison.txt", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return import_source(tmp_path / name, tmp_path / "mine", who="Ada", **options)

    return bring


@pytest.fixture
def folder(tmp_path, bring):
    """A folder with the source `maison`, whose clauses are maison.1 to maison.6."""
    bring(TEXT)
    return tmp_path / "mine"


@pytest.fixture
def do(folder):
    """Applies one edit to `maison`, and saves it."""

    def do(edit, *arguments, source="maison", **options):
        with drafting(folder, source, "Ada") as draft:
            return edit(draft, *arguments, **options)

    return do


@pytest.fixture
def clauses(tmp_path):
    return lambda source="maison": Edition([tmp_path / "mine"]).source(source).clauses


@pytest.fixture
def faults(tmp_path):
    """The house rules that the folder breaks, of which a missing translation is not counted."""

    def faults():
        corpus = house_rules.Corpus(Edition([tmp_path / "mine"]))
        own = [each for each in corpus.documents if tmp_path in each.path.parents]
        rules = [r for r in house_rules.TEI_RULES if r is not house_rules.clauses_are_translated]
        found = [said for each in own for rule in rules for _, said in rule(each, corpus)]
        # These rules read every annotation of the edition, which takes long.
        rules = house_rules.STAND_OFF_RULES if (tmp_path / "mine/annotations").exists() else ()
        return found + [s for rule in rules for at, s in rule(corpus) if str(tmp_path) in str(at)]

    return faults


@pytest.fixture
def files(tmp_path):
    """The folder's files, without the history."""
    own = [tmp_path / "mine/corpus", tmp_path / "mine/annotations"]
    return lambda: {path: path.read_bytes() for each in own for path in each.rglob("*.*")}


@pytest.fixture
def run(tmp_path):
    """Runs a command on the folder."""
    corpus = ["--corpus", str(tmp_path / "mine")]
    return lambda *words: CliRunner().invoke(
        referee, [*map(str, words), *corpus], catch_exceptions=False
    )


@pytest.fixture
def room(monkeypatch):
    """Within `with room(size)`, no file can grow beyond that size, as on a disk that is full."""
    resource = pytest.importorskip("resource")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    @contextmanager
    def room(size):
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)

    return room


@pytest.fixture
def workbench(folder):
    with Workbench(folder, who="Ada") as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
