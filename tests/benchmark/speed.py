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
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from typing import NamedTuple

HERE = Path(__file__).parent
WORK = HERE.parent.parent / "build" / "benchmark"
REFEREE = [sys.executable, "-m", "referee"]
DEALS, ROUNDS = 6000, 7
SECONDS_IN_A_TURN = 0.1
PEERS = {
    "python_chess": "python-chess, reading and validating PGN",
    "rlcard_bridge": "RLCard's bridge",
    "openspiel_hearts": "OpenSpiel's hearts",
}
ACTION = re.compile(r"^\S+ (?:bids|passes|supports|discards|plays)\b", re.MULTILINE)


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def cost(command, out=os.devnull):
    with Path(out).open("wb") as stream:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=stream)
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return Cost(
        usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss / 1024
    )


def checking(log, jobs=1):
    return [*REFEREE, "check", log, "--format", "json", "--jobs", str(jobs)]


def check(log, jobs=1):
    return cost(checking(log, jobs), WORK / f"{log.stem}-{jobs}.jsonl")


def by_turns(processes):
    """Each one's CPU time. A shared machine's speed swings within seconds; this way all meet it."""
    seconds = {}
    while waiting := [process for process in processes if process not in seconds]:
        for process in waiting:
            os.kill(process.pid, signal.SIGCONT)
            time.sleep(SECONDS_IN_A_TURN)
            os.kill(process.pid, signal.SIGSTOP)
            _, status, usage = os.wait4(process.pid, os.WUNTRACED)
            if not os.WIFSTOPPED(status):
                assert status == 0, process.args
                seconds[process] = usage.ru_utime + usage.ru_stime
    return seconds


def race(log, actions):
    """Actions a second: referee's, and then each peer's."""
    commands = ([sys.executable, HERE / "peers.py", name] for name in PEERS)
    peers = [subprocess.Popen(command, stdout=subprocess.PIPE) for command in commands]
    for peer in peers:
        assert os.WIFSTOPPED(os.waitpid(peer.pid, os.WUNTRACED)[1]), peer.args
    with (WORK / "race.jsonl").open("wb") as stream:
        ours = subprocess.Popen(checking(log), stdout=stream)
    seconds = by_turns([ours, *peers])[ours]
    told = (peer.stdout.read().split() for peer in peers)
    return [actions / seconds, *(int(count) / float(taken) for count, taken in told)]


def alternating(rounds, *measures):
    return zip(*[[measure() for measure in measures] for _ in range(rounds)], strict=True)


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
    (WORK / "one.log").write_text(games[0], "utf-8")
    (WORK / "deals.log").write_text("".join(games), "utf-8")


def main():
    # An installed package has its bytecode, so a cold start should not be charged for compiling.
    compileall.compile_dir(HERE.parent.parent / "referee", quiet=1)
    WORK.mkdir(parents=True, exist_ok=True)
    one, deals, tenfold = (WORK / f"{name}.log" for name in ("one", "deals", "tenfold"))
    if not deals.exists():
        make_logs()
    with tenfold.open("wb") as stream:
        stream.writelines(deals.read_bytes() for _ in range(10))
    with deals.open(encoding="utf-8") as stream:
        actions = sum(bool(ACTION.match(line)) for line in stream)

    ours, *theirs = zip(*[race(deals, actions) for _ in range(ROUNDS)], strict=True)
    print(f"referee check, {DEALS} deals: {median(ours):,.0f} actions a second")
    for title, rates in zip(PEERS.values(), theirs, strict=True):
        ratios = [our / their for our, their in zip(ours, rates, strict=True)]
        spread = f"{min(ratios):.2f} to {max(ratios):.2f} by round"
        print(f"{title}: {median(rates):,.0f}; referee is {median(ratios):.2f} times it ({spread})")

    imports = [sys.executable, "-c", "import click, lxml.etree"]
    starts = (imports, [*REFEREE, "check", one], [*REFEREE, "check", one, "--format", "json"])
    base, text, json = (
        min(c.wall for c in costs) for costs in alternating(30, *(partial(cost, s) for s in starts))
    )
    print(f"cold start: {text / base:.2f} times the imports as text, {json / base:.2f} as JSON")

    few, many, shared = alternating(
        2, partial(check, deals), partial(check, tenfold), partial(check, tenfold, 2)
    )
    time_ratio, memory = min(many).cpu / min(few).cpu, min(many).megabytes / min(few).megabytes
    print(f"ten times the deals: {time_ratio:.1f} times the time, {memory:.2f} times the memory")
    same = filecmp.cmp(WORK / "tenfold-1.jsonl", WORK / "tenfold-2.jsonl", shallow=False)
    gain = min(c.wall for c in many) / min(c.wall for c in shared)
    print(f"--jobs 2: {gain:.2f} times the rate, with {'the same' if same else 'ANOTHER'} output")


if __name__ == "__main__":
    main()
