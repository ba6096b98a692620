"""Talking to another implementation, in JSON Lines: one request, then one answer."""

import json
import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, Literal, NamedTuple

from referee.engine import Amount, Event
from referee.engine.record import Record
from referee.engine.ruleset import Ruleset
from referee.errors import RefereeError
from referee.logs.arguments import read_amount
from referee.report.build import figure
from referee.simulate.naming import departures
from referee.table.cards import Suit

PROTOCOL = 1
TALLIES = ("tricks", "net", "points")
LONGEST_ANSWER = 1 << 20


def request_for(id: str, rules: Ruleset, record: Record) -> tuple[dict[str, Any], list[int]]:
    """The request, and the line of each of its events, in the order that they are heard."""
    events: list[dict[str, object]] = []
    lines: list[int] = []
    agreed: Mapping[str, Amount | str] = {}
    for deal in record.deals:
        news = [(key, value) for key, value in deal.agreed.items() if agreed.get(key) != value]
        heard = [(line, _event(event)) for line, event in deal.headers]
        heard += [(-1, {"type": "agreed", "key": k, "value": _plain(v)}) for k, v in news]
        heard += [(line, _event(e)) for line, e in (*deal.hands, *deal.events, *deal.payments)]
        # The event that starts a deal comes before that deal's other headers.
        heard.sort(key=lambda entry: entry[1]["type"] != "deal")
        lines += [line for line, _ in heard]
        events += [event for _, event in heard]
        agreed = deal.agreed
    head = {"protocol": PROTOCOL, "id": id, "rules": rules.id, "readings": departures(rules)}
    return head | {"events": events}, lines


def _event(event: Event) -> dict[str, object]:
    return {"type": event.spellings[0]} | {k: _plain(v) for k, v in vars(event).items()}


def _plain(value: object) -> object:
    if isinstance(value, tuple) and type(value).__str__ is object.__str__:
        return list(map(_plain, value))
    if isinstance(value, int | Fraction):
        return figure(value)
    if isinstance(value, Suit):
        return value.sign
    return None if value is None else str(value)


class Answer(NamedTuple):
    """`illegal` is the place of the first illegal event, counting from 0."""

    illegal: int | None
    tallies: dict[str, dict[str, Amount]]


class Failure(Exception):
    def __init__(self, kind: Literal["hung", "died", "nonsense"], message: str) -> None:
        self.kind = kind
        self.message = message


def _read(line: bytes, request: Mapping[str, Any]) -> Answer | None:
    def nonsense(why: str) -> Failure:
        return Failure("nonsense", f"{why}: {line[:200].decode(errors='replace').strip()!r}")

    try:
        answer = json.loads(line)
    except (ValueError, RecursionError):
        raise nonsense("the answer is not one line of JSON") from None
    if not isinstance(answer, dict) or answer.get("id") != request["id"]:
        raise nonsense("the answer is not an object with the request's 'id'")
    if answer.get("unsupported"):
        return None
    place = answer.get("illegal", "missing")
    if place is not None and not (type(place) is int and 0 <= place < len(request["events"])):
        raise nonsense("'illegal' must be null, or the place of an event")
    try:
        given = {name: answer[name] for name in TALLIES if answer.get(name) is not None}
        tallies = {name: {k: _amount(v) for k, v in each.items()} for name, each in given.items()}
    except (AttributeError, RefereeError):
        raise nonsense("'tricks', 'net' and 'points' must give a figure for each name") from None
    return Answer(place, tallies)


def _amount(value: object) -> Amount:
    return read_amount(str(value).removesuffix(".0"))


class Program:
    """The implementation under test. After a failure it is started afresh."""

    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self.command = command
        self.timeout = timeout
        self.process: subprocess.Popen[bytes] | None = None

    def ask(self, request: Mapping[str, Any]) -> Answer | None:
        """None if the program does not support the case."""
        process = self.process = self.process or self._start()
        answers: SimpleQueue[bytes] = SimpleQueue()
        # A thread, since writing too may block for ever.
        Thread(target=lambda: answers.put(_exchange(process, request)), daemon=True).start()
        try:
            if line := answers.get(timeout=self.timeout):
                return _read(line, request)
            status = process.wait(self.timeout)
            raise Failure("died", f"the program ended with status {status} before it answered")
        except (Empty, subprocess.TimeoutExpired):
            self.stop()
            message = f"no answer in {self.timeout:g} seconds; is the output flushed at each line?"
            raise Failure("hung", message) from None
        except Failure:
            self.stop()
            raise

    def _start(self) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        try:
            return subprocess.Popen(self.command, stdin=pipe, stdout=pipe, start_new_session=True)
        except OSError as error:
            raise RefereeError(f"cannot run {self.command[0]}: {error.strerror}") from None

    def finish(self) -> None:
        """The end of its input tells the program to stop."""
        if self.process and self.process.stdin:
            with suppress(OSError, subprocess.TimeoutExpired):
                self.process.stdin.close()
                self.process.wait(min(1, self.timeout))

    def stop(self) -> None:
        """End the program, and whatever it has started."""
        if process := self.process:
            self.process = None
            with suppress(AttributeError, OSError):
                os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()


def _exchange(process: subprocess.Popen[bytes], request: Mapping[str, Any]) -> bytes:
    assert process.stdin and process.stdout
    with suppress(OSError, ValueError):
        process.stdin.write(json.dumps(request).encode() + b"\n")
        process.stdin.flush()
    return process.stdout.readline(LONGEST_ANSWER)
