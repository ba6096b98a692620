"""The command line. Each command is the `command` of the module of its name, loaded on use."""

import atexit
import gc
import importlib
import os
import sys
from pathlib import Path
from typing import Any

import click

from referee.errors import RefereeError
from referee.version import EDITION, PROGRAM


class WrongCall(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except RefereeError as error:
            raise WrongCall(str(error)) from None
        except BrokenPipeError:
            # Whoever reads the output has seen enough. Keep Python from flushing it again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(128 + 13)
        except KeyboardInterrupt:
            sys.exit(128 + 2)
        except ModuleNotFoundError as error:
            extra = EXTRAS.get((error.name or "").partition(".")[0])
            if extra is None:
                raise
            raise WrongCall(
                f"this needs {error.name}: in a clone of referee, run pip install '.[{extra}]'"
            ) from None


EXTRAS = {
    **dict.fromkeys(
        ("spacy", "simplemma", "pymorphy3", "rapidfuzz", "tomlkit", "charset_normalizer"), "text"
    ),
    **dict.fromkeys(
        ("mkdocs", "material", "markdown", "jinja2", "yaml", "pygments", "markupsafe"), "site"
    ),
    **dict.fromkeys(("dask", "distributed"), "cluster"),
}


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(PROGRAM, message=f"referee %(version)s, edition {EDITION}")
def referee() -> None:
    """Judge played games by old French and Russian rules, citing the source."""


def main() -> None:
    # Games are many short-lived objects and hardly any cycles, so collecting often is waste.
    gc.set_threshold(100_000)
    # So is the collection that Python makes on its way out.
    atexit.register(gc.freeze)
    # Suit signs and Cyrillic must survive a pipe whatever the system's code page.
    for stream in sys.stdout, sys.stderr:
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    referee(prog_name="referee")
