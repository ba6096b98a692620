"""A cluster that fails in the middle of a run gives an error, and is not waited for."""

import signal
import subprocess
import sys
import time
from itertools import repeat

import pytest

from referee import RefereeError
from referee.api import workers

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
def cluster(tmp_path):
    """The address, and the two processes."""
    file = tmp_path / "scheduler.json"
    local = ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
    started = {
        part: subprocess.Popen(
            [sys.executable, "-m", "dask", part, f"--scheduler-file={file}", option, *local]
        )
        for part, option in (("scheduler", "--port=0"), ("worker", "--no-nanny"))
    }
    try:
        with distributed.Client(scheduler_file=file, timeout=60) as client:
            client.wait_for_workers(1, timeout=60)
            address = client.scheduler.address
        yield address, started
    finally:
        for process in started.values():
            process.kill()
            process.wait()


# A process that is suspended stands for a machine that drops off the network.
@pytest.mark.parametrize("how", ["SIGKILL", "SIGSTOP"])
@pytest.mark.parametrize(
    ("part", "message"), [("worker", "has lost its workers"), ("scheduler", "stopped answering")]
)
def test_a_loss_is_reported(cluster, part, how, message, monkeypatch):
    address, started = cluster
    monkeypatch.setattr(workers, "SECONDS_TO_ANSWER", 2)
    results = workers.spread(time.sleep, repeat(0.01), scheduler=address)
    next(results)
    started[part].send_signal(getattr(signal, how))
    with pytest.raises(RefereeError, match=message):
        list(results)


def test_a_long_task_is_no_loss(cluster, monkeypatch):
    monkeypatch.setattr(workers, "SECONDS_TO_ANSWER", 2)
    assert list(workers.spread(time.sleep, [9], scheduler=cluster[0])) == [None]
