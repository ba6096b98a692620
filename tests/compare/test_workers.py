"""The one executor interface."""

import os
import pickle
from itertools import count, islice

import pytest

from referee import Library, RefereeError
from referee.api.workers import AHEAD, spread


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_come_in_order(jobs):
    assert list(spread(str, range(50), jobs=jobs)) == [str(n) for n in range(50)]
    assert list(spread(str, [], jobs=jobs)) == []


@pytest.mark.parametrize("jobs", [1, 2])
def test_only_a_few_tasks_are_read_ahead(jobs):
    endless = count()
    assert list(islice(spread(abs, endless, jobs=jobs), 5)) == [0, 1, 2, 3, 4]
    assert next(endless) <= 5 + AHEAD * jobs


def test_an_error_in_a_worker_reaches_the_caller():
    with pytest.raises(RefereeError, match="no ruleset 'bostom'"):
        list(spread(Library().find, ["boston", "bostom"], jobs=2))


def test_a_worker_that_dies_is_reported():
    with pytest.raises(RefereeError, match="died"):
        list(spread(os._exit, [1, 1], jobs=2))


def test_there_must_be_a_job():
    with pytest.raises(RefereeError, match="at least one job"):
        list(spread(str, [1], jobs=0))


def test_a_library_travels_as_its_folders_and_is_read_once(tmp_path):
    (tmp_path / "annotations").mkdir()
    sent = pickle.dumps(Library([tmp_path]))
    assert pickle.loads(sent).edition.folders[1:] == (tmp_path,)
    assert pickle.loads(sent) is pickle.loads(sent)
    assert pickle.loads(sent) is not pickle.loads(pickle.dumps(Library([tmp_path])))
