"""Building the site: plain Markdown pages first, then MkDocs, then the data that scripts load."""

import logging
import shutil
import tempfile
from collections.abc import Callable, Iterable, Mapping
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import NamedTuple

import yaml  # type: ignore[import-untyped]
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from referee.api.checking import Corpus, library_of
from referee.edition import export
from referee.errors import RefereeError
from referee.publish import manual, pyodide
from referee.publish.checker import checker_files
from referee.publish.contents import Contents
from referee.publish.index import search_index
from referee.publish.output import OUT, check_free, install
from referee.publish.pages import SITE, PageWriter, navigation
from referee.publish.replays import every_replay, replay_files
from referee.publish.studies import Studies, study
from referee.report.scripts import ASSETS

# What the theme brings for its own search, which this site does not use, and for debugging.
UNUSED = ("assets/javascripts/lunr/**/*.js", "assets/**/*.map", "404.html", "sitemap.xml*")


class Built(NamedTuple):
    """`warnings` say what the site lacks, and how to add it."""

    folder: Path
    pages: int
    warnings: list[str]


def build_site(
    out: str | Path = OUT,
    *,
    public_domain_only: bool = False,
    corpus: Corpus = (),
    progress: Callable[[str], object] = lambda message: None,
) -> Built:
    """Build the site in `out`, which must be new, empty, or the folder of an earlier build.

    `public_domain_only` withholds the words and translations of sources that may be in copyright.
    `progress` is told when a slow step begins, or has to be left out.
    """
    check_free(Path(out))
    contents = Contents(library_of(corpus), public_domain_only)
    studied = study(contents, progress)
    replays = every_replay(contents, studied)
    data: dict[str, str | bytes] = dict(replay_files(contents, replays))
    data["downloads/edition.xml"] = export.to_tei(contents.library.edition, contents.withheld)
    data["downloads/edition.json"] = export.to_json(contents.library.edition, contents.withheld)
    warnings = []
    try:
        data |= pyodide.pyodide_files()
    except RefereeError as error:
        warnings.append(f"The site cannot check games without Pyodide: {error}. {pyodide.REMEDY}")
    else:
        data |= checker_files(contents.shown)
    writer = PageWriter(contents, studied, replays)
    pages = dict(writer.pages(has_pyodide=not warnings))
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        written = _write_markdown(work, pages)
        _configure(work, contents, studied, written)
        site = _run_mkdocs(work)
        built = (site / page.with_suffix(".html").name for page in written)
        _write(site, data | {"find.json": search_index(contents, built)})
        _copy(site, writer.scans)
        install(site, Path(out))
        return Built(Path(out), len(list(site.rglob("*.html"))), warnings)


def _write(folder: Path, files: Mapping[str, str | bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def _copy(folder: Path, files: Mapping[str, Path]) -> None:
    for name, path in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        try:
            shutil.copyfile(path, folder / name)
        except OSError as error:
            raise RefereeError(f"cannot copy {path} into the site: {error.strerror}") from None


def _write_markdown(work: Path, pages: Mapping[str, str]) -> list[Path]:
    """Returns the pages that are written by hand. Those on games are merged already."""
    docs = work / "docs"
    files = {
        path.relative_to(SITE / "docs").as_posix(): path.read_bytes()
        for path in (SITE / "docs").rglob("*")
        if path.is_file() and path.parent.name not in ("games", "__pycache__")
    }
    files |= {f"assets/{path.name}": path.read_bytes() for path in ASSETS.iterdir()}
    files["api.md"] = files.get("api.md", b"# Python API\n") + b"\n"
    files["api.md"] += manual.api_reference().encode()
    _write(docs, files)
    written = sorted(docs.glob("*.md"))
    _write(docs, pages)
    return written


def _configure(work: Path, contents: Contents, studied: Studies, written: Iterable[Path]) -> None:
    config = yaml.safe_load((SITE / "mkdocs.yml").read_text(encoding="utf-8"))
    config["theme"]["custom_dir"] = str(SITE / config["theme"]["custom_dir"])
    sections = {title: entries for section in config["nav"] for title, entries in section.items()}
    listed = yaml.safe_dump(config["nav"]).split()
    more = navigation(contents, studied)
    more["Manual"] = [page.name for page in written if page.name not in listed]
    for title, entries in more.items():
        at = sections[title].index("...")
        sections[title][at : at + 1] = entries
    _write(work, {"mkdocs.yml": yaml.safe_dump(config, allow_unicode=True, sort_keys=False)})


def _run_mkdocs(work: Path) -> Path:
    """Strictly: a warning, such as a dead link in the manual, stops the build."""
    logger, heard = logging.getLogger("mkdocs"), BufferingHandler(capacity=10_000)
    heard.setLevel(logging.WARNING)
    logger.addHandler(heard)
    try:
        build(load_config(str(work / "mkdocs.yml"), site_dir=str(work / "site"), strict=True))
    except MkDocsException as error:
        causes = [record.getMessage() for record in heard.buffer] or [str(error)]
        raise RefereeError("\n".join(["MkDocs refuses the pages:", *causes])) from None
    finally:
        logger.removeHandler(heard)
    for path in [path for pattern in UNUSED for path in (work / "site").glob(pattern)]:
        path.unlink()
    return work / "site"
