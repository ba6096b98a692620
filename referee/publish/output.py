"""The folder that receives a site. Nothing in it is removed but what an earlier build put there."""

import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from referee.errors import RefereeError

OUT = Path("build/site")
MANIFEST = ".referee-site"


def is_built(folder: Path) -> bool:
    return (folder / MANIFEST).is_file()


def check_free(out: Path) -> None:
    try:
        is_taken = out.exists() and not is_built(out) and any(out.iterdir())
    except OSError as error:
        raise RefereeError(f"{out}: {error.strerror}") from None
    if is_taken:
        raise RefereeError(
            f"{out} holds files that no build made: give --out a new or empty folder"
        )


def install(site: Path, out: Path) -> None:
    """Put a finished site in place of the last one. Files that the user has added stay."""
    names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    outcome = "the site there is as it was"
    try:
        out.mkdir(parents=True, exist_ok=True)
        old = (out / MANIFEST).read_text(encoding="utf-8").splitlines() if is_built(out) else []
        # All is first copied to the same disk, so that a full one is found before anything goes.
        with TemporaryDirectory(prefix=MANIFEST, dir=out) as scratch:
            new = Path(scratch)
            for name in names:
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(site / name, new / name)
            (new / MANIFEST).write_text("\n".join(names) + "\n", encoding="utf-8")
            outcome = "the site there is incomplete: build it again"
            for path in (out / name for name in old):
                if path.resolve().is_relative_to(out.resolve()):
                    path.unlink(missing_ok=True)
                    with suppress(OSError):
                        path.parent.rmdir()
            for name in MANIFEST, *names:
                (out / name).parent.mkdir(parents=True, exist_ok=True)
                (new / name).replace(out / name)
    except OSError as error:
        raise RefereeError(f"cannot write in {out}: {error.strerror}; {outcome}") from None
