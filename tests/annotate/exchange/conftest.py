import pytest

from referee.annotate.exchange import merge_annotations
from referee.annotate.layers import signing


@pytest.fixture
def take(folder, tmp_path):
    """Imports some text or bytes as a file of annotations."""

    def take(content, name="back.csv", encoding="utf-8", **options):
        data = content.encode(encoding, "replace") if isinstance(content, str) else content
        (tmp_path / name).write_bytes(data)
        return merge_annotations(tmp_path / name, folder, **{"who": "Ada"} | options)

    return take


@pytest.fixture
def signed(do):
    """The entries of a source's layers."""
    return lambda source="maison": do(signing.entries, source=source)
