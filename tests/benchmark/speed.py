"""How fast `referee check` is, as ratios within one run: `python tests/benchmark/speed.py`.

It needs the `benchmark` extra and an idle Unix machine with two cores.
"""

import compileall
import filecmp
import os
import re
import signal
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).parent
WORK = HERE.parent.parent / "build" / "benchmark"
REFEREE = [sys.executable, "-m", "referee"]
DEALS, ROUNDS, LONG_ROUNDS = 6000, 7, 3
SECONDS_IN_A_TURN = 0.1
PEERS = {
    "python_chess": "python-chess, reading and validating PGN",
    "rlcard_bridge": "RLCard's bridge",
    "openspiel_hearts": "OpenSpiel's hearts",
}
NAMES = ("Anne", "Bruno", "Claire", "Denis")
ACTION = re.compile(r"^[^:#]+ (?:bids|passes|supports|discards|plays)\b", re.MULTILINE)


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def cost(status, usage, wall):
    assert status == 0, "a program failed"
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024)


def elapsed(command):
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def check(log, jobs=1, times=1):
    """A process that waits for its turn, and then checks the log so many times over."""
    command = [*REFEREE, "check", log, "--format", "json", "--jobs", str(jobs)]
    if times > 1:
        command = ["sh", "-ec", '"$@";' * times, "sh", *command]
    with (WORK / f"{log.stem}-{jobs}.jsonl").open("wb") as stream:
        process = subprocess.Popen(command, stdout=stream, process_group=0)
    process.send_signal(signal.SIGSTOP)
    return process


def peer(name):
    """A process that has made its games, and waits for its turn."""
    command = [sys.executable, HERE / "peers.py", name]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, process_group=0)
    assert os.WIFSTOPPED(os.waitpid(process.pid, os.WUNTRACED)[1]), f"{name} failed"
    return process


def by_turns(processes):
    """Each one's cost. A shared machine's speed swings within seconds; this way all meet it."""
    costs, wall = {}, dict.fromkeys(processes, 0)
    while waiting := [process for process in processes if process not in costs]:
        for process in waiting:
            start = time.perf_counter()
            os.killpg(process.pid, signal.SIGCONT)
            time.sleep(SECONDS_IN_A_TURN)
            os.killpg(process.pid, signal.SIGSTOP)
            wall[process] += time.perf_counter() - start
            _, status, usage = os.wait4(process.pid, os.WUNTRACED)
            if not os.WIFSTOPPED(status):
                costs[process] = cost(status, usage, wall[process])
    return [costs[process] for process in processes]


def race(logs, actions):
    """Actions a second: referee's on each log, and then each peer's."""
    peers = [peer(name) for name in PEERS]
    ours = by_turns([*map(check, logs), *peers])[: len(logs)]
    printed = (process.stdout.read().split() for process in peers)
    theirs = (int(count) / float(seconds) for count, seconds in printed)
    return [*(actions / each.cpu for each in ours), *theirs]


def scaling(log, tenfold):
    """Ten times the deals against one, in time and in memory, and two jobs against one."""
    few, many, shared = by_turns([check(log, times=10), check(tenfold), check(tenfold, jobs=2)])
    outputs = (WORK / f"{tenfold.stem}-{jobs}.jsonl" for jobs in (1, 2))
    assert filecmp.cmp(*outputs, shallow=False), "--jobs 2 gives another output"
    return many.cpu / (few.cpu / 10), many.megabytes / few.megabytes, many.wall / shared.wall


def told(ratios):
    return f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


def reseated(game, rng):
    """The same game with four names that no other has, half of them with a forename."""

    def name():
        syllables = (rng.choice("bcdfglmnprstv") + rng.choice("aaeeiioouué") for _ in range(4))
        return "".join(syllables).capitalize()

    names = {old: f"{name()} {name()}" if seat % 2 else name() for seat, old in enumerate(NAMES)}
    return re.sub("|".join(NAMES), lambda found: names[found[0]], game)


def make_logs():
    """Distinct deals that were played out; those in which all pass are left out."""
    simulate = [
        "simulate",
        "boston",
        "--deals",
        str(DEALS * 5 // 4),
        "--seed",
        "1",
        "--format",
        "log",
    ]
    games = re.split(r"(?m)^(?=rules:)", subprocess.check_output([*REFEREE, *simulate]).decode())
    games = list(islice((game for game in games if " plays " in game), DEALS))
    assert len(games) == DEALS
    rng = Random(1)
    (WORK / "one.log").write_text(games[0], "utf-8")
    (WORK / "same-names.log").write_text("".join(games), "utf-8")
    (WORK / "deals.log").write_text("".join(reseated(game, rng) for game in games), "utf-8")


def main():
    # An installed package has its bytecode, so a cold start should not be charged for compiling.
    compileall.compile_dir(HERE.parent.parent / "referee", quiet=1)
    WORK.mkdir(parents=True, exist_ok=True)
    one, deals, same, tenfold = (
        WORK / f"{n}.log" for n in ("one", "deals", "same-names", "tenfold")
    )
    if not same.exists():
        make_logs()
    with tenfold.open("wb") as stream:
        stream.writelines(deals.read_bytes() for _ in range(10))
    with deals.open(encoding="utf-8") as stream:
        actions = sum(bool(ACTION.match(line)) for line in stream)

    ours, *theirs = zip(*[race([deals, same], actions) for _ in range(ROUNDS)], strict=True)
    print(f"referee check, {DEALS} deals: {median(ours):,.0f} actions a second")
    titles = ["referee, with the same names at every deal", *PEERS.values()]
    for title, rates in zip(titles, theirs, strict=True):
        ratios = [our / their for our, their in zip(ours, rates, strict=True)]
        print(f"{title}: {median(rates):,.0f}; referee is {told(ratios)} times it")

    imports = [sys.executable, "-c", "import click, lxml.etree"]
    starts = (imports, [*REFEREE, "check", one], [*REFEREE, "check", one, "--format", "json"])
    rounds = [[elapsed(command) for command in starts] for _ in range(30)]
    base, text, json = map(min, zip(*rounds, strict=True))
    print(f"cold start: {text / base:.2f} times the imports as text, {json / base:.2f} as JSON")

    times, memory, gain = zip(*[scaling(deals, tenfold) for _ in range(LONG_ROUNDS)], strict=True)
    print(f"ten times the deals: {told(times)} times the time, {told(memory)} times the memory")
    print(f"--jobs 2: {told(gain)} times the rate, with the same output")


if __name__ == "__main__":
    main()
