import json

import numpy as np
import pytest

from gakumas_acme.battle.state import SKIP
from gakumas_acme.catalog.model.run import SCENARIOS
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.sources import load_data
from gakumas_acme.files.documents import validate
from gakumas_acme.produce.flow import decide, start_run
from gakumas_acme.produce.loadouts import RunLoadout
from gakumas_acme.produce.state import Decision, Move, Run

SAKI = "i_card-hski-3-000"


class Table:
    """One run of a bare account, played by naming moves."""

    def __init__(self, data, scenario, seed=0, **loadout):
        bare = {"idol": SAKI, "rank": 0, "potential": 0, "affection": 1, "true_ends": 0, "producer_level": 64}
        self.data, self.runs = data, Run.zeros(1)
        self.runs["account"] = validate(RunLoadout, bare | loadout, "test").account(data, scenario)
        self.run = self.runs[0]
        start_run(self.run, data.rules, data.run_rules, SCENARIOS.index(scenario), seed)

    @property
    def options(self):
        return self.run.options[: self.run.option_count]

    @property
    def moves(self):
        return [Move(move) for move in self.options["move"]]

    @property
    def deck(self):
        return [self.data.card_name(row) for row in self.run.deck[: self.run.card_count]]

    def decide(self, number):
        decide(self.run, self.data.rules, self.data.run_rules, number)

    def take(self, move, nth=0):
        """Returns the option as it was offered."""
        number = np.flatnonzero(self.options["move"] == move)[nth]
        option = self.options[number].copy()
        self.decide(number)
        return option

    def finish_battle(self, score, colour_scores=(0, 0, 0)):
        """Skips the last turn with this score and with 10 stamina, which the skip makes 12."""
        battle = self.run.battle
        assert self.run.decision == Decision.BATTLE
        battle.stats[Stat.SCORE], battle.stats[Stat.TURNS_LEFT], battle.stats[Stat.STAMINA] = score, 1, 10
        battle.colour_scores[:] = colour_scores
        self.decide(list(battle.options[: battle.option_count]).index(SKIP))

    def decline_rewards(self):
        while self.run.decision == Decision.REWARD:
            self.take(Move.DECLINE)


@pytest.fixture
def with_pack(starter, tmp_path, monkeypatch):
    """Lays sections over the starter pack. `facts` gives each one's bare value."""

    def load(facts=None, **sections):
        sections["facts"] = {
            name: {"basis": "assumed", "value": value} for name, value in (facts or {}).items()
        }
        path = tmp_path / "pack.json"
        path.write_text(json.dumps(sections))
        with monkeypatch.context() as patch:
            patch.setenv("GAKUMAS_CACHE_DIR", str(tmp_path))
            return load_data(starter, [path])

    return load


@pytest.fixture
def table(with_pack):
    """A run whose calendar begins with the given weeks, and has no opening event and no SP lessons."""

    def start(weeks, scenario="first_star_pro", facts=None, pack=None, **loadout):
        filler = ["shop", "exam"] * (3 if scenario.startswith("nia") else 2)
        calendar = [*weeks, *filler[2 * weeks.count("exam") :]]
        own = {f"{scenario}.calendars": [calendar], f"{scenario}.opening": None, "sp_chance": 0}
        return Table(with_pack(own | (facts or {}), **(pack or {})), scenario, **loadout)

    return start


@pytest.fixture
def plain_table(starter):
    return lambda scenario, **loadout: Table(starter, scenario, **loadout)
