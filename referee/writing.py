"""Writing a file whole or not at all."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from referee.errors import RefereeError


def write_file(path: Path, content: bytes | Iterable[bytes], *, replace: bool = True) -> None:
    """Whatever goes wrong meanwhile, `path` holds either all of `content` or what it held before.

    Its folder must exist. Without `replace`, a file that is already there is refused.
    """
    chunks = [content] if isinstance(content, bytes) else content
    if not replace and os.path.lexists(path):
        raise RefereeError(f"cannot write {path}: File exists")
    try:
        if path.exists() and not path.is_file():
            # A device or a pipe, such as /dev/stdout, must not be replaced.
            with path.open("wb") as stream:
                stream.writelines(chunks)
        else:
            _swap_in(path.resolve(), chunks)
    except OSError as error:
        raise RefereeError(f"cannot write {path}: {error.strerror}") from None


def _swap_in(path: Path, chunks: Iterable[bytes]) -> None:
    part = path.with_name(f".{os.urandom(8).hex()}.part")
    part.touch(exist_ok=False)
    try:
        if path.exists():
            # A private file stays private, and a read-only one is refused.
            shutil.copymode(path, part)
        with part.open("wb") as stream:
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
