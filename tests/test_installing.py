"""Installed into a new environment, the program finds its edition from any folder."""

import json
import os
import shutil
import subprocess
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LOG = ROOT / "annotations/examples/boston/revoke-in-a-whole-deal.log"


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_check_runs_from_any_folder(origin, tmp_path):
    if origin == "git" and not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("needs git and a clone")
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    wanted = f"git+{ROOT.as_uri()}"
    if origin == "wheel":
        subprocess.run(
            [scripts / "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT], check=True
        )
        [wanted] = tmp_path.glob("*.whl")
    subprocess.run([scripts / "pip", "install", "-q", "--no-compile", wanted], check=True)
    command = [scripts / "referee", "check", LOG, "--format", "json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True)
    [finding] = json.loads(done.stdout)["findings"]
    assert (done.returncode, finding["clauses"][0]["text"][:13]) == (1, "On est obligé")
