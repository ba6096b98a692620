"""Finding the scan of each page in a folder of images, and making it one that a browser shows."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from PIL import Image, ImageOps, UnidentifiedImageError

from referee.annotate.importers.decoding import composed
from referee.annotate.importers.model import Page
from referee.annotate.importers.reading import in_order
from referee.errors import RefereeError

LONGEST_SIDE = 5000
_SHOWN = {"JPEG": ".jpg", "PNG": ".png", "WEBP": ".webp", "GIF": ".gif"}
_FORMATS = (*_SHOWN, "TIFF", "JPEG2000", "BMP", "PPM")
_ENDINGS = re.compile(r"(\.(jpe?g|png|webp|gif|tiff?|jp2|jpx|j2k|bmp|p[bgpn]m))+$")
_PAGE_ENDINGS = re.compile(r"(\.(alto|page|gt|ocr|tei))*\.\w+$")
_ORIENTATION = 0x0112

# The files to store, each as a call that makes its bytes: a book's scans would fill the memory.
Scans = dict[str, Callable[[], bytes]]


class _Sheet(NamedTuple):
    """An image, or one of several in a TIFF file."""

    path: Path
    frame: int = 0


def attach(pages: Mapping[Page, Path], folder: Path, source: str) -> tuple[Scans, list[str]]:
    """Point each page at its scan. `pages` gives the file that each was read from."""
    warnings: list[str] = []
    sheets = _matched(pages, _images(folder, warnings), warnings)
    files: Scans = {}
    for n, (page, file) in enumerate(pages.items(), 1):
        called = f"page {page.number}" if page.number else f"page {n} of the import"
        if page not in sheets:
            wanted = _base(page.image) or file.name
            warnings.append(f"{folder} has no image for {called} ({wanted})")
            continue
        try:
            suffix, size, make = _prepared(sheets[page], page.size)
        except RefereeError as error:
            warnings.append(f"{error}; {called} has no scan")
            continue
        if page.size and _disproportion(size, page.size) > 0.03:
            name = sheets[page].path.name
            warnings.append(f"{name} has not the shape of {called}: its lines may be out of place")
        name = f"scans/{source}/{n:04}{suffix}"
        files[name], page.image, page.size = make, f"../{name}", page.size or size
    return files, warnings if pages else ["this text marks no pages, so it can have no scans"]


def _images(folder: Path, warnings: list[str]) -> list[Path]:
    try:
        paths = [path for path in folder.iterdir() if _ENDINGS.search(path.name.lower())]
    except OSError as error:
        raise RefereeError(f"{folder}: {error.strerror}; --images takes a folder") from None
    images = []
    for path in sorted(paths, key=lambda path: in_order(path.name)):
        if path.is_file() and not path.name.startswith("."):
            if path.resolve().is_relative_to(folder.resolve()):
                images.append(path)
            else:
                warnings.append(f"{path} is a link that leads out of the folder, and is not read")
    if not images:
        raise RefereeError(" ".join([f"{folder}: this folder holds no image.", *warnings[:1]]))
    return images


def _matched(
    pages: Mapping[Page, Path], images: list[Path], warnings: list[str]
) -> dict[Page, _Sheet]:
    """By the name that a page gives, or by its file's. By order, only if nothing is against it."""
    by_name = {path.name.lower(): path for path in images} | {path.name: path for path in images}
    by_stem = {_stem(path.name): path for path in images}
    # Addresses that differ may end alike, as those of IIIF do, and then their end names nothing.
    endings = Counter(_stem(_base(image)) for image in {page.image for page in pages})
    claims: dict[Path, dict[Page, bool]] = {}
    for page, file in pages.items():
        name = _base(page.image) if endings[_stem(_base(page.image))] == 1 else ""
        named = by_name.get(name) or by_name.get(name.lower()) or by_stem.get(_stem(name))
        if path := named or by_stem.get(_stem(_PAGE_ENDINGS.sub("", file.name.lower()))):
            claims.setdefault(path, {})[page] = bool(named)
    sheets: dict[Page, _Sheet] = {}
    for path, claimed in claims.items():
        frames = _frames(path) if len(claimed) > 1 else 1
        if frames == len(claimed):
            sheets |= {page: _Sheet(path, n) for n, page in enumerate(claimed)}
        elif frames == 1:  # One picture may show two pages, if both say so.
            sheets |= {page: _Sheet(path) for page, is_named in claimed.items() if is_named}
    if len(sheets) < len(pages) == len(by_stem):
        in_turn = dict(zip(pages, by_stem.values(), strict=True))
        if all(_stem(in_turn[page].name) == _stem(at.path.name) for page, at in sheets.items()):
            warnings.append(
                "the images were matched to the pages by their order, since their names do not "
                f"tell: check that {images[0].name} is the first page"
            )
            return {page: sheets.get(page, _Sheet(path)) for page, path in in_turn.items()}
    return sheets


def _base(address: str) -> str:
    return re.split(r"[/\\]", unquote(address) if "://" in address else address)[-1].strip()


def _stem(name: str) -> str:
    return _ENDINGS.sub("", composed(name).lower())


def _frames(path: Path) -> int:
    try:
        with _opened(_Sheet(path)) as image:
            return getattr(image, "n_frames", 1)
    except RefereeError:
        return 1  # It is named when its turn comes to be read.


@contextmanager
def _opened(sheet: _Sheet) -> Iterator[Image.Image]:
    try:
        with Image.open(sheet.path, formats=_FORMATS) as image:
            image.seek(sheet.frame)
            yield image
    except UnidentifiedImageError:
        raise RefereeError(f"{sheet.path} is no image of a kind that can be read") from None
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError) as error:
        raise RefereeError(f"{sheet.path} cannot be read ({error})") from None


def _prepared(
    sheet: _Sheet, page: tuple[float, float] | None
) -> tuple[str, tuple[float, float], Callable[[], bytes]]:
    """The ending and the size of the file to store, and the call that makes it."""
    with _opened(sheet) as image:
        image.load()  # Only reading it to the end shows that it is whole.
        size, turn = image.size, image.getexif().get(_ORIENTATION, 1)
        upright = size[::-1] if turn in (5, 6, 7, 8) else size
        # A camera notes how it was held. Some OCR programs heed that, and some do not.
        turns = not page or _disproportion(upright, page) < _disproportion(size, page)
        suffix = _SHOWN.get(image.format or "")
        if suffix and turn == 1 and max(size) <= LONGEST_SIDE and not sheet.frame:
            return suffix, size, sheet.path.read_bytes
        form = "PNG" if image.mode == "1" else "JPEG"
    return _SHOWN[form], upright if turns else size, partial(_converted, sheet, form, turns)


def _converted(sheet: _Sheet, form: str, turns: bool) -> bytes:
    with _opened(sheet) as opened:
        image = ImageOps.exif_transpose(opened) if turns else opened
        if image.mode.startswith("I"):
            image = image.convert("I").point(lambda grey: grey / 256).convert("L")
        elif image.has_transparency_data and image.mode != "1":
            paper = Image.new("RGBA", image.size, "white")
            image = Image.alpha_composite(paper, image.convert("RGBA"))
        if image.mode != "1" or max(image.size) > LONGEST_SIDE:
            image = image.convert("L" if image.mode in ("1", "L") else "RGB")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        image.save(made := BytesIO(), form, quality=85, exif=b"", icc_profile=None)
    return made.getvalue()


def _disproportion(one: tuple[float, float], other: tuple[float, float]) -> float:
    return abs(one[0] / one[1] * other[1] / other[0] - 1)
