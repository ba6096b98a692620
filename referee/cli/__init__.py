"""The command line. Each command is the `command` of the module of its name, loaded on use."""

import atexit
import gc
import importlib
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn, TextIO

import click

from referee.errors import RefereeError
from referee.version import EDITION, PROGRAM


class WrongCall(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _ending_cleanly():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _ending_cleanly():
            return super().invoke(ctx)


@contextmanager
def _ending_cleanly() -> Iterator[None]:
    """Whatever is no fault of the program ends in a status, and not in a traceback."""
    try:
        try:
            yield
        finally:
            _flush()
    except RefereeError as error:
        raise WrongCall(str(error)) from None
    except BrokenPipeError:
        sys.exit(128 + 13)  # Whoever reads the output has seen enough.
    except OSError as error:
        raise WrongCall(f"{error.filename or 'cannot finish'}: {error.strerror or error}") from None
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except ModuleNotFoundError as error:
        if error.name not in ("dask", "distributed"):
            raise
        raise WrongCall(
            f"this needs {error.name}: in a clone of referee, run pip install '.[cluster]'"
        ) from None


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        _discard(sys.stdout)
        raise


def _discard(stream: TextIO) -> None:
    """Keep Python from failing, or waiting, to flush a stream on its way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _terminate(number: int, frame: object) -> NoReturn:
    """End as on Ctrl-C, so that workers are stopped and unfinished files removed."""
    signal.signal(number, signal.SIG_DFL)
    _discard(sys.stdout)
    sys.exit(128 + number)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(
    PROGRAM,
    message=f"referee %(version)s, edition {EDITION}",
    help="Show the program's version, and the edition's, which is the one to cite.",
)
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
    signal.signal(signal.SIGTERM, _terminate)
    try:
        referee(prog_name="referee")
    except OSError:
        # Not even the message could be written.
        _discard(sys.stderr)
        sys.exit(WrongCall.exit_code)
