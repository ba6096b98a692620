"""Every command, program and log in the README and the manual is run.

The tutorials, the games' pages and the README's install have tests of their own.
"""

import json
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.request import urlopen

import pytest
from click.testing import CliRunner

from referee import check_text
from referee.cli import referee
from tests.api import house
from tests.small import keep_only

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
PAGES = [README, *(p for p in sorted(ROOT.glob("site/docs/*.md")) if p.stem != "tutorial")]
SOURCE = "On joue à deux. Chacun a quinze dames. Il est interdit de laisser une dame seule au coin."
# The sources that a page takes its reader to have.
ALREADY_IMPORTED = {"annotating": ["guiton"], "exchange": ["guiton", "guiton-2"]}


def blocks(page, *kinds):
    found = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    return [(kind, text) for kind, text in found if kind in kinds]


def run(words):
    result = CliRunner().invoke(referee, words, catch_exceptions=False)
    assert result.exit_code == 0, (words, result.output)


def serve(words):
    command = [sys.executable, "-u", "-m", "referee", *words, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/\S*", server.stdout.readline().decode())
            assert urlopen(address[0].rstrip(".")).status == 200
        finally:
            server.kill()


def highlight(source, words):
    target = {"source": source, "selector": {"type": "TextQuoteSelector", "exact": words}}
    annotation = {"type": "Annotation", "motivation": "highlighting", "target": target}
    Path("highlights.jsonld").write_text(json.dumps(annotation), "utf-8")


def run_line(line, monkeypatch, stack):
    """Long runs are cut short, since other tests hold what they print."""
    line = re.sub(r"--deals \d+", "--deals 10", line).replace("-- python", f"-- {sys.executable}")
    program, *words = shlex.split(line.partition(" > ")[0], comments=True)
    assert program == "referee"
    if "--scheduler" in words:
        from distributed import LocalCluster

        local = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp"}
        cluster = stack.enter_context(LocalCluster(n_workers=1, processes=False, **local))
        words[words.index("--scheduler") + 1] = cluster.scheduler_address
    if "highlights.jsonld" in words:
        target = words[words.index("--target") + 1] if "--target" in words else "guiton"
        highlight(target, "quinze dames")
    with monkeypatch.context() as patch:
        if words[0] == "site":
            keep_only(patch, "ecarte")
        (serve if "serve" in words else run)(words)


@pytest.mark.parametrize(
    "page", [p for p in PAGES if blocks(p, "sh", "python", "log")], ids=lambda p: p.stem
)
def test_what_a_page_shows_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("manual.txt").write_text(SOURCE, "utf-8")
    Path("sheet.log").write_text(house.LOG, "utf-8")
    shutil.copy(ROOT / "site/docs/examples/whist_engine.py", tmp_path)
    for source in ALREADY_IMPORTED.get(page.stem, ()):
        run(["annotate", "import", "manual.txt", "--corpus", "mine", "--id", source])
    with ExitStack() as stack:
        for kind, text in blocks(page, "sh", "python", "log"):
            if kind == "log":
                assert [report["verdict"] for report in check_text(text)] == ["legal"]
            elif text.startswith("@"):
                games = (path.read_text("utf-8") for path in ROOT.glob("referee/games/*/*.py"))
                assert any(text in code for code in games), "an excerpt must be the code's own"
            elif kind == "python":
                exec(text, {})
            else:
                for line in text.splitlines():
                    if not line.startswith("pip install"):
                        run_line(line, monkeypatch, stack)


def test_the_readme_links_to_every_page():
    targets = re.findall(r"\]\(([^)#]+)", README.read_text("utf-8"))
    assert [target for target in targets if not (ROOT / target).exists()] == []
    assert {page.name for page in PAGES} - {Path(t).name for t in targets} == {"index.md"}
