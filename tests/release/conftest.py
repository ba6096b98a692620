from functools import cache
from pathlib import Path

import pytest
import yaml

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/manifest.yaml"))


@cache
def read(path):
    return yaml.safe_load(path.read_text("utf-8"))


@pytest.fixture(params=RELEASES, ids=lambda home: home.name)
def home(request):
    """The folder of each pinned release."""
    return request.param


@pytest.fixture
def pinned(home):
    return read(home / "manifest.yaml")


@pytest.fixture
def answered(home):
    return read(home / "answers.yaml")
