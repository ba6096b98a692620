import pytest

from referee.annotate.draft import Draft
from referee.annotate.exchange import merge_annotations
from referee.annotate.layers import signing
from referee.annotate.store import Store


@pytest.fixture
def take(tmp_path):
    """Imports some text or bytes as a file of annotations."""

    def take(content, name="back.csv", encoding="utf-8", **options):
        data = content.encode(encoding, "replace") if isinstance(content, str) else content
        (tmp_path / name).write_bytes(data)
        return merge_annotations(tmp_path / name, tmp_path / "mine", **{"who": "Ada"} | options)

    return take


@pytest.fixture
def signed(tmp_path):
    """The entries of a source's layers."""
    return lambda source="maison": signing.entries(Draft.open(Store(tmp_path / "mine"), source))
