"""Every worked example in annotations/examples comes out as it says."""

import pytest

from referee import Library
from referee.api.examples import examples_in

LIBRARY = Library()
FILES = LIBRARY.edition.files("annotations/examples/*/*.log")


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_example(path):
    failures = [
        f"{example.place}: {failure}"
        for example in examples_in(path, LIBRARY)
        for failure in example.failures()
    ]
    assert not failures, "\n".join(failures)
