"""However a command is stopped, all that it started stops too."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.api import house

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

LOOP = """\
import os, pathlib

def loop():
    pathlib.Path(f"{os.getpid()}.pid").touch()
    while True:
        pass
"""
RULE = f"""\
{LOOP}
from referee.engine import judges
from referee.games.common.events import Play

@judges(Play)
def no_trump_is_led_first(deal, play):
    loop()
"""
# Each with the number of processes that it sets looping.
COMMANDS = {
    "check alone": ("check long.log --rules house --corpus . --jobs 1", 1),
    "check": ("check long.log --rules house --corpus . --jobs 2", 2),
    "simulate": ("simulate house --corpus . --jobs 2", 2),
    "conform": (f"conform --rules ecarte --timeout 600 -- {sys.executable} engine.py", 1),
}
PATIENCE = 60


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(house.write(tmp_path, function=RULE))
    Path("long.log").write_text(house.LOG * 20_000, "utf-8")
    Path("engine.py").write_text(f"{LOOP}\nloop()")


@contextmanager
def looping(command, count):
    """All its processes share one standard error, which therefore ends with the last of them."""
    process = subprocess.Popen(
        [sys.executable, "-m", "referee", *command.split()],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        deadline = time.monotonic() + PATIENCE
        while len(loopers()) < count:
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.05)
        yield process
    except BaseException:
        for pid in process.pid, *loopers():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        raise


def loopers():
    return [int(path.stem) for path in Path().glob("*.pid")]


def end_of(process):
    return process.communicate(timeout=PATIENCE)[1].decode(), process.returncode


@pytest.mark.parametrize("name", COMMANDS)
def test_ctrl_c(name):
    with looping(*COMMANDS[name]) as process:
        os.killpg(process.pid, signal.SIGINT)
        assert end_of(process) == ("", 130)


@pytest.mark.parametrize("name", COMMANDS)
def test_sigterm(name):
    with looping(*COMMANDS[name]) as process:
        process.terminate()
        assert end_of(process) == ("", 143)


def test_workers_notice_that_the_command_was_killed():
    with looping(*COMMANDS["check"]) as process:
        process.kill()
        assert end_of(process) == ("", -signal.SIGKILL)


def test_the_command_notices_that_a_worker_was_ended():
    with looping(*COMMANDS["check"]) as process:
        os.kill(loopers()[0], signal.SIGTERM)
        message, status = end_of(process)
        assert (message[:28], status) == ("Error: a worker process died", 2)
