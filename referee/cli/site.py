"""referee site"""

from pathlib import Path

import click

from referee.cli import _options as options

_out = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="build/site",
    show_default=True,
    metavar="DIR",
    help="The site's folder.",
)
_public_domain_only = click.option(
    "--public-domain-only",
    is_flag=True,
    help="Withhold the words and translations of texts that may be in copyright.",
)


@click.group("site")
def command() -> None:
    """Build the edition as a static site, and show it."""


@command.command()
@_out
@_public_domain_only
@options.corpus
def build(out: Path, public_domain_only: bool, corpus: tuple[Path, ...]) -> None:
    """Build the site in a new or empty folder, or over an earlier build."""
    _build(out, public_domain_only, corpus)


@command.command()
@_out
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@_public_domain_only
@options.corpus
def serve(out: Path, port: int, public_domain_only: bool, corpus: tuple[Path, ...]) -> None:
    """Show the site on 127.0.0.1, until Ctrl-C.

    It is built first if there is none, or if --public-domain-only or --corpus is given.
    """
    from referee.publish import site_server
    from referee.publish.output import is_built

    with site_server(out, port) as server:
        if public_domain_only or corpus or not is_built(out):
            _build(out, public_domain_only, corpus)
        click.echo(f"Serving {out} at http://127.0.0.1:{server.server_port}/")
        server.serve_forever()


def _build(out: Path, public_domain_only: bool, corpus: tuple[Path, ...]) -> None:
    from referee.publish import build_site

    def say(message: str) -> None:
        click.echo(message, err=True)

    built = build_site(out, public_domain_only=public_domain_only, corpus=corpus, progress=say)
    for warning in built.warnings:
        say(f"Warning: {warning}")
    click.echo(f"Built {built.pages} pages in {built.folder}")
