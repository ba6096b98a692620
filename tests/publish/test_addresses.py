"""A link to the site of any release still leads somewhere."""

from pathlib import Path

import lxml.html
import pytest
import yaml

MANIFESTS = sorted(Path(__file__).parents[1].glob("release/*/manifest.yaml"))


@pytest.mark.parametrize("manifest", MANIFESTS, ids=lambda path: path.parent.name)
def test_every_page_and_anchor_of_a_release_is_there(manifest, site):
    pinned = yaml.safe_load(manifest.read_text("utf-8"))
    sources = {f"sources/{id}.html": clauses for id, clauses in pinned["clauses"].items()}
    for page, anchors in (pinned["addresses"] | sources).items():
        ids = lxml.html.fromstring((site / page).read_bytes()).xpath("//@id")
        assert {*anchors} - {*ids} == set(), page
