"""Writing a file whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from referee.errors import RefereeError


def write_file(path: Path, content: bytes | Iterable[bytes], *, replace: bool = True) -> None:
    """Whatever goes wrong meanwhile, `path` holds either all of `content` or what it held before.

    Its folder must exist. Without `replace`, a file that is already there is refused.
    """
    chunks = [content] if isinstance(content, bytes) else content
    if not replace and os.path.lexists(path):
        raise RefereeError(f"cannot write {path}: File exists")
    with _naming(path):
        if path.parent == Path("/dev") or (path.exists() and not path.is_file()):
            # A device or a pipe must not be replaced, nor the file that /dev/stdout leads to.
            with path.open("wb") as stream:
                stream.writelines(chunks)
        else:
            with _written_aside(path.resolve(), chunks):
                pass


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Files that change together, in this order. If the disk cannot hold them all, none does.

    Their folders are made if need be.
    """
    with ExitStack() as stack:
        for path in reversed(list(contents)):
            stack.enter_context(_naming(path))
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(_written_aside(path.resolve(), [contents[path]]))


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RefereeError(f"cannot write {path}: {error.strerror}") from None


@contextmanager
def _written_aside(path: Path, chunks: Iterable[bytes]) -> Iterator[None]:
    """The new file takes the place of the old at the end of the block, unless that raises."""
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
        yield
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
