"""Finding the scan of each page in a folder of images, and making it one that a browser shows."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath

from referee.annotate.importers.model import Page
from referee.errors import RefereeError

Scans = dict[str, Callable[[], bytes]]


def attach(pages: Mapping[Page, Path], folder: Path, source: str) -> tuple[Scans, list[str]]:
    """Point each page at its scan. Each file to store is given as a call that makes its bytes."""
    if not folder.is_dir():
        raise RefereeError(f"{folder}: this is no folder of images")
    images = {path.stem: path for path in sorted(folder.iterdir()) if path.is_file()}
    files: Scans = {}
    warnings = []
    for n, page in enumerate(pages, 1):
        if path := images.get(
            PurePosixPath(re.sub(r"\\", "/", page.image)).stem or pages[page].stem
        ):
            name = f"scans/{source}/{n:04}.jpg"
            files[name], page.image = partial(_shown, path), f"../{name}"
        else:
            warnings.append(f"{folder} has no image for page {page.number or n}")
    return files, warnings


def _shown(path: Path) -> bytes:
    from PIL import Image

    with Image.open(path) as image:
        image.convert("RGB").save(made := BytesIO(), "JPEG")
    return made.getvalue()
