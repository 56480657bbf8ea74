"""A few of the histories that `python -m tests.sync.simulation` plays by the thousand."""

import pytest

from app.sync import incoming
from app.sync.gate import SecretGate
from app.sync.memory import Memory
from app.sync.plan import Pair, Verdict
from tests.sync.simulation import in_memory, real
from tests.sync.simulation.history import History


def never_delete(pair, base, verdict=Pair.verdict):
    return verdict(pair, base) if pair.there else Verdict.MINE


def play(seeds, world, scratch):
    for seed in seeds:
        (scratch / str(seed)).mkdir()
        History(seed, world.World, scratch / str(seed)).play()


@pytest.mark.parametrize("first", range(0, 180, 60))
def test_histories_in_memory(first, tmp_path):
    play(range(first, first + 60), in_memory, tmp_path)


@pytest.mark.parametrize("seed", range(6))
def test_histories_with_real_libraries_and_servers(seed, tmp_path):
    play([seed], real, tmp_path)


@pytest.mark.parametrize(
    ("owner", "name", "fault", "verdict"),
    [
        (incoming, "merged", lambda _path, _base, mine, _theirs: mine, "Lost"),
        (Memory, "in_doubt", Memory.arrived, "Lost"),
        (Pair, "verdict", never_delete, "Returned"),
        (SecretGate, "__call__", lambda *_: {}, "secret"),
    ],
)
def test_the_simulation_finds_a_planted_fault(owner, name, fault, verdict, tmp_path, monkeypatch):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=verdict):
        play(range(5, 6_000, 6), in_memory, tmp_path)
