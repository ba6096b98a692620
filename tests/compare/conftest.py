import pytest
from click.testing import CliRunner

from referee.cli import referee


@pytest.fixture
def run():
    """The command line, as a function of its arguments."""
    return lambda *words, **options: CliRunner().invoke(referee, list(map(str, words)), **options)


@pytest.fixture
def house(tmp_path):
    """A user's corpus, whose ruleset pays 3 for the boston, and has markup in its own words."""
    folder = tmp_path / "annotations" / "rulesets"
    folder.mkdir(parents=True)
    (folder / "house.toml").write_text(
        """
        parent = "boston"
        [clauses."boston.art12.pay-boston"]
        with = { fiches = 3 }
        [cruxes.stake]
        question = "<script>alert(1)</script>"
        default = "ten"
        readings.five = { summary = "<b>Five.</b>", "boston.stake".with = { fiches = 5 } }
        """
    )
    (folder.parent / "parallels.toml").write_text(
        """
        [parallels.formula]
        topic = "=HYPERLINK(<script>)"
        relation = "differs"
        clauses = ["boston.stake", "nantes.pool.stake"]
        note = "<script>"
        """
    )
    return tmp_path
