import json
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from urllib.request import Request, urlopen

import pytest

from referee.annotate import editing
from referee.annotate.draft import Draft, drafting
from referee.annotate.store import Conflict, Store
from referee.annotate.undoing import undo
from referee.errors import RefereeError

# A server that is killed, with no chance to tidy up, at its nth call of a function of `os`.
DOOMED = """
import os, signal, sys
from referee.annotate.workbench.server import Workbench
real, calls = getattr(os, sys.argv[2]), iter(range(int(sys.argv[3]) - 1))
def fatal(*arguments):
    if next(calls, None) is None:
        os.kill(os.getpid(), signal.SIGKILL)
    real(*arguments)
setattr(os, sys.argv[2], fatal)
with Workbench(sys.argv[1]) as server:
    print(server.url, flush=True)
    server.serve_forever()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
@pytest.mark.parametrize(
    ("function", "call", "id"),
    [("fsync", 1, "maison.2"), ("replace", 1, "maison.2"), ("replace", 3, "maison.cut")],
)
def test_a_server_killed_in_mid_save_leaves_valid_files(
    folder, do, clauses, faults, validate_tei, run, monkeypatch, function, call, id
):
    do(editing.translate, "maison.2", "One must trump")
    command = [sys.executable, "-c", DOOMED, folder, function, str(call)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip()

            def post(name, **request):
                body, origin = json.dumps(request).encode(), {"Origin": url.rstrip("/")}
                return json.load(urlopen(Request(f"{url}api/{name}", body, origin)))

            revision = post("page")["revision"]
            with pytest.raises(ConnectionError):
                post("rename", clause="maison.2", id="cut", revision=revision)
            assert server.wait() == -9
        finally:
            server.kill()
    validate_tei(folder / "corpus/maison.xml")
    assert all(tomllib.loads(file.read_text()) for file in folder.rglob("*.toml"))
    if call == 3:
        monkeypatch.setattr("referee.edition.folders.SECONDS_FOR_A_SAVE", 0)
        assert "run 'referee annotate finish" in run("check", folder / "seeds/maison.txt").stderr
        assert "renamed maison.2 to maison.cut" in run("annotate", "finish").output
    # The next use of the folder finds the edit, which spans three files, whole or not at all.
    assert not Draft.open(Store(folder), "maison").adrift
    assert clauses()[id].translation == "One must trump"
    assert faults() == []


def test_an_edit_on_a_changed_file_is_refused_and_both_are_kept(folder, do, clauses):
    with (
        pytest.raises(Conflict, match="Ada has changed the translation"),
        drafting(folder, "maison") as slow,
    ):
        editing.translate(slow, "maison.2", "Mine")
        do(editing.translate, "maison.2", "Theirs")
    assert clauses()["maison.2"].translation == "Theirs"
    (kept,) = folder.glob("conflicts/*/annotations/translations/maison.toml")
    assert '"Mine"' in kept.read_text()


def test_a_second_writer_waits_and_then_gives_up(folder, do, monkeypatch, files):
    monkeypatch.setattr("referee.annotate.store.folder.SECONDS_TO_WAIT", 0.1)
    before = files()
    with Store(folder).locked(), pytest.raises(RefereeError, match="another program is writing"):
        do(editing.translate, "maison.2", "Mine")
    assert files() == before


def test_the_lock_file_of_the_first_release_is_no_obstacle(folder, do, clauses):
    with closing(sqlite3.connect(folder / "history/.lock")) as lock:
        lock.execute("BEGIN EXCLUSIVE")
    assert (folder / "history/.lock").exists()
    do(editing.translate, "maison.2", "Mine")
    assert clauses()["maison.2"].translation == "Mine"


def test_undo_and_redo(do, clauses, run):
    do(editing.translate, "maison.2", "First")
    do(editing.translate, "maison.2", "Second")
    assert run("annotate", "undo").output == "undid: translated maison.2\n"
    assert clauses()["maison.2"].translation == "First"
    run("annotate", "undo", "--redo")
    assert clauses()["maison.2"].translation == "Second"
    assert [run("annotate", "undo").exit_code for _ in range(3)] == [0, 0, 2]


def test_undo_does_not_discard_a_change_made_by_hand(folder, do):
    do(editing.translate, "maison.2", "First")
    file = folder / "annotations/translations/maison.toml"
    file.write_text(file.read_text().replace("First", "By hand"))
    with pytest.raises(Conflict, match="by other means"):
        do(undo)
    assert "By hand" in file.read_text()


def test_nothing_outside_the_folder_is_touched(folder, do, tmp_path):
    (tmp_path / "outside").mkdir()
    (folder / "annotations").symlink_to(tmp_path / "outside")
    with pytest.raises(RefereeError, match="outside the corpus"):
        do(editing.translate, "maison.2", "x")
    assert not list((tmp_path / "outside").iterdir())


def test_a_later_format_is_not_edited(folder, do):
    file = folder / "corpus/maison.xml"
    file.write_bytes(file.read_bytes().replace(b'"referee" version="1"', b'"referee" version="2"'))
    with pytest.raises(RefereeError, match="only format 1"):
        do(editing.merge, "maison.2")
