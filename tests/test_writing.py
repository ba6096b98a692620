import subprocess
import sys
from pathlib import Path

import pytest

from referee import RefereeError
from referee.writing import write_file


def test_a_file_stays_as_it_was_if_the_content_fails(tmp_path):
    def content():
        yield b"new"
        raise KeyboardInterrupt

    write_file(tmp_path / "a", b"old")
    with pytest.raises(KeyboardInterrupt):
        write_file(tmp_path / "a", content())
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a": b"old"}


def test_a_file_may_be_kept_from_being_replaced(tmp_path):
    write_file(tmp_path / "a", b"old", replace=False)
    with pytest.raises(RefereeError, match="a: File exists"):
        write_file(tmp_path / "a", b"new", replace=False)
    assert (tmp_path / "a").read_bytes() == b"old"


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch(0o600)
    link.symlink_to(file)
    write_file(link, b"new")
    assert (link.is_symlink(), file.stat().st_mode & 0o777, file.read_text()) == (
        True,
        0o600,
        "new",
    )


@pytest.mark.skipif(not Path("/dev/stdout").exists(), reason="needs /dev/stdout")
def test_standard_output_may_be_named(tmp_path):
    code = "from referee.writing import *; write_file(Path('/dev/stdout'), b'new')"
    with (tmp_path / "out").open("w+") as out:
        subprocess.run([sys.executable, "-c", code], stdout=out, check=True)
        assert out.read() == "new"
