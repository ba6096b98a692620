"""referee search"""

import sys
from pathlib import Path

import click

from referee.cli import _options
from referee.edition import Edition
from referee.edition.apparatus import Term
from referee.edition.lemmas import Span
from referee.edition.search import Hit, look_up, search


@click.command()
@click.argument("words", nargs=-1, required=True)
@_options.formats("text", "json")
@_options.corpus
def command(words: tuple[str, ...], format: str, corpus: tuple[Path, ...]) -> None:
    """Find words in the sources and their translations.

    WORDS may be French, Russian or English, in any form, with or without accents. A clause must
    hold them all. Put a phrase in quotation marks.
    """
    edition = Edition(corpus)
    hits, terms = search(edition, words), look_up(edition, " ".join(words))
    if format == "json":
        _options.echo_json({"terms": [t.to_json() for t in terms], "hits": [*map(_json, hits)]})
        return
    for paragraph in *map(_entry, terms), *map(_text, hits):
        click.echo(paragraph + "\n")
    click.echo(f"{len(hits) or 'No'} clause{'' if len(hits) == 1 else 's'} found.")


def _json(hit: Hit) -> dict[str, object]:
    fields = ("id", "source", "status", "citation", "text", "translation")
    matches = {"text": hit.in_text, "translation": hit.in_translation}
    return {field: getattr(hit.clause, field) for field in fields} | {"matches": matches}


def _entry(term: Term) -> str:
    forms = " · ".join(form.text if form.attested else f"[{form.text}]" for form in term.forms)
    return f"{click.style(forms, bold=True)}\n  {term.definition}"


def _text(hit: Hit) -> str:
    clause = hit.clause
    lines = [
        f"{click.style(clause.id, bold=True)}  {clause.citation}, {clause.status}",
        _highlight(clause.text, hit.in_text),
    ]
    if clause.translation not in ("", clause.text):
        lines.append(_highlight(clause.translation, hit.in_translation))
    return "\n  ".join(lines)


def _highlight(text: str, spans: list[Span]) -> str:
    for start, end in reversed(spans):
        word = text[start:end]
        word = click.style(word, reverse=True) if sys.stdout.isatty() else f"*{word}*"
        text = text[:start] + word + text[end:]
    return text
