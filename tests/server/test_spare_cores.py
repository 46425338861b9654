"""A master's helpers: they take only idle cores, and nobody waits for them."""

import asyncio
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool

import pytest

import gunbai
from gunbai.play import cpu
from gunbai.play.match import Match
from gunbai.server import spare_cores, thinkers

SHARED = {"is_shared": True}


class Threads(ThreadPoolExecutor):
    def __init__(self, size, on_interrupt):
        super().__init__(size)
        self._processes = {}


class Machine:
    """Four cores, with threads for processes. The master finds "own", and a helper "helped"."""

    def __init__(self, monkeypatch):
        self.helped, self.may_help, self.may_think = [], threading.Event(), threading.Event()
        self.may_help.set()
        self.may_think.set()
        for module in (thinkers, spare_cores):
            monkeypatch.setattr(module, "cores", lambda: 4)
            monkeypatch.setattr(module, "new_pool", Threads)
        monkeypatch.setattr(cpu, "think", lambda job: self.may_think.wait() and "alone")
        monkeypatch.setattr(cpu, "ponder", lambda job: [("own", 1, 0.5)])
        monkeypatch.setattr(spare_cores, "_ponder_meekly", self.help)
        self.thinkers = thinkers.Thinkers()

    def help(self, job, niceness):
        self.helped.append(job)
        self.may_help.wait()
        if "failure" in job:
            raise job["failure"]
        return [("helped", 1, 0.9)]

    def choose(self, job=SHARED, others=0):
        async def among_others():
            self.may_think.clear()
            rooms = [self.thinkers.choose({"is_shared": False}, str(n)) for n in range(others)]
            every = asyncio.gather(*rooms, self.thinkers.choose(job, "master"))
            asyncio.get_running_loop().call_soon(self.may_think.set)
            return (await every)[-1]

        return asyncio.run(among_others())


@pytest.fixture
def machine(monkeypatch):
    made = Machine(monkeypatch)
    yield made
    made.may_help.set()
    made.thinkers.stop(wait=True)


@pytest.mark.parametrize(("others", "helpers"), [(0, 3), (2, 1), (3, 0), (9, 0)])
def test_a_master_is_helped_only_on_the_cores_that_are_idle(machine, monkeypatch, others, helpers):
    monkeypatch.setattr(thinkers, "_GRACE", 1e9)
    assert machine.choose(others=others) == ("helped" if helpers else "alone")
    assert len(machine.helped) == helpers


def test_nobody_waits_for_a_late_helper_and_it_is_given_no_more(machine):
    machine.may_help.clear()
    assert [machine.choose(), machine.choose()] == ["own", "alone"]


def test_a_helper_that_fails_is_left_out(machine, monkeypatch):
    monkeypatch.setattr(thinkers, "_GRACE", 1e9)
    assert machine.choose({**SHARED, "failure": MemoryError()}) == "own"


@pytest.mark.parametrize("player", ["novice", "veteran", "elite", "even", "master", "bot"])
def test_only_the_master_is_helped(player):
    job = cpu.job_for(Match.begin("saihai", {}, [player, "person"]))
    assert job["is_shared"] == (player == "master")


def test_a_real_helper_lowers_its_priority_and_is_replaced_if_it_dies(monkeypatch):
    # At the lowest, it would get no time beside the other tests.
    monkeypatch.setattr(spare_cores, "_NICENESS", 1)
    monkeypatch.setattr(spare_cores, "cores", lambda: 2)
    match = Match.begin("warchest", {"setup": "draft"}, ["master", "master"], seed=1)
    spare, job = spare_cores.SpareCores(), cpu.job_for(match)
    try:
        (search,) = spare.lend(job, taken=1)
        ((action, _, _),) = search.result()
        assert action in gunbai.from_position(job["position"]).legal_actions()
        (process,) = spare._pool._processes
        assert os.getpriority(os.PRIO_PROCESS, process) == os.nice(0) + 1
        assert spare._pool.submit(os._exit, 1).exception()
        assert [len(spare.lend(job, taken=1)) for _ in range(2)] == [0, 1]
        (unfinished,) = spare._at_work
        spare.stop()
        assert isinstance(unfinished.exception(), BrokenProcessPool)
    finally:
        spare.stop()
