"""Replays the battles of the gakumas-tools engine, step by step, up to any disputed rule."""

import json

import numpy as np
import pytest

from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import Lineup, build_battle, script_battle
from gakumas_acme.battle.state import FIRST_DRINK, SKIP, Moment, Source
from gakumas_acme.catalog.compile.rules import CardKey
from gakumas_acme.catalog.model.terms import Colour, Op, Pile, Plan, Stat

pytestmark = pytest.mark.reference

STATS = {
    "turn": Stat.TURN,
    "turnsLeft": Stat.TURNS_LEFT,
    "score": Stat.SCORE,
    "stamina": Stat.STAMINA,
    "genki": Stat.GENKI,
    "goodCondition": Stat.GOOD_CONDITION,
    "perfectCondition": Stat.PERFECT_CONDITION,
    "concentration": Stat.CONCENTRATION,
    "goodImpression": Stat.GOOD_IMPRESSION,
    "motivation": Stat.MOTIVATION,
    "fullPowerCharge": Stat.CHARGE,
    "enthusiasm": Stat.ENTHUSIASM,
    "usesLeft": Stat.USES,
}
OTHER_STATS = {
    "halfCost": Stat.COST_DOWN,
    "doubleCost": Stat.COST_UP,
    "noGenki": Stat.NO_GENKI,
    "unease": Stat.UNEASE,
    "pride": Stat.PRIDE,
    "stanceLock": Stat.STANCE_LOCK,
    "costReduction": Stat.COST_REDUCTION,
    "debuffShield": Stat.DEBUFF_SHIELD,
    "freeCards": Stat.FREE_CARDS,
    "chargeGained": Stat.CHARGE_GAINED,
}
STANCES = ["none", "strength1", "strength2", "preservation1", "preservation2", "leisure", "fullPower"]
PILES = {"drawPile": Pile.DRAW, "discard": Pile.DISCARD, "lost": Pile.LOST}


class Replay:
    def __init__(self, data, trace):
        self.data, self.trace, self.rules = data, trace, data.rules
        lineup = Lineup(
            turns=[(Colour.parse(turn["color"]), 10 * turn["percent"]) for turn in trace["turns"]],
            deck=[self.row(card) for card in trace["deck"]],
            max_stamina=trace["maxStamina"],
            plan=Plan.parse(trace["plan"]),
            items=[data.index.items[item] for item in trace["items"]],
        )
        self.battle = build_battle(lineup, self.rules)
        self.first_rows = list(lineup.deck)
        self.choices = []

    def row(self, card):
        return self.data.index.cards[CardKey(card["id"], card["upgrade"])]

    def run(self):
        """Returns the number of steps compared."""
        trace, battle = self.trace, self.battle
        disputed = min((dispute["step"] for dispute in trace["disputed"]), default=None)
        if disputed is not None and disputed < 0:
            return 0
        script_battle(battle, trace["draws"])
        self.script(trace["start"]["events"])
        flow.shuffle_deck(battle, self.rules)
        self.settle()
        if disputed != 0:
            self.compare("start", trace["start"]["after"])
        steps = trace["steps"][:disputed]
        for number, step in enumerate(steps):
            self.play(f"step {number}", step)
        if disputed is None:
            assert (battle.moment, battle.stats[Stat.SCORE]) == (Moment.OVER, trace["finalScore"])
        return len(steps)

    def play(self, where, step):
        battle = self.battle
        playable = {int(option) for option in battle.options[: battle.option_count] if option < FIRST_DRINK}
        assert (where, set(self.pile(Pile.HAND)), playable) == (
            where,
            set(step["hand"]),
            set(step["playable"]),
        )
        self.script(step["events"])
        flow.choose(battle, self.rules, step["action"].get("play", SKIP))
        if "beforeTurnEnd" in step and "play" in step["action"]:
            self.settle(until=lambda: battle.depth == 0)
            self.compare(f"{where}, before the turn's end", step["beforeTurnEnd"])
        self.settle()
        assert not any(self.choices), f"{where}: no choice was offered"
        self.compare(where, step["after"])

    def script(self, events):
        picks = []
        for event in events:
            if event["kind"] == "select":
                self.choices.append(list(event["cards"]))
            elif event["kind"] == "random":
                picks += event["cards"]
            elif event["kind"] == "create":
                self.first_rows.append(self.row(event))
                picks += [self.row(event)] * event["random"]
        script_battle(self.battle, self.trace["draws"][self.battle.script.next_draw :], picks)
        self.trace = {**self.trace, "draws": list(self.battle.script.draws[: self.battle.script.draw_count])}

    def settle(self, until=None):
        battle = self.battle
        while not (until and until()):
            held_before = self.held()
            waiting = flow.advance(battle, self.rules, 1 if until or self.choices else 100_000)
            # A choice of one card out of one is made for the player.
            if self.choices and self.choices[0] == [card for card in self.held() if card not in held_before]:
                self.choices.pop(0)
            if waiting and not battle.choice:
                return
            if waiting:
                for card in self.choices.pop(0):
                    flow.choose(battle, self.rules, card)

    def held(self):
        return self.battle.hold[: self.battle.pile_sizes[Pile.HOLD]].tolist()

    def pile(self, pile):
        return np.flatnonzero(self.battle.cards["pile"][: self.battle.card_count] == pile).tolist()

    def awaits_turn_start_delay(self):
        """Their engine runs such a delay a turn early, and minor statuses get no `sameTurnTimer` tag."""
        lasting = self.battle.lasting[: self.battle.lasting_count]
        is_pending = (lasting["op"] == Op.DELAY) & (lasting["times"] > 0) & lasting["settled"]
        return any(is_pending & (lasting["source"] == Source.ITEM))

    def compare(self, where, expected):
        battle, stats = self.battle, self.battle.stats
        rows = battle.cards["row"][: battle.card_count]
        actual = {name: stats[stat] for name, stat in STATS.items()}
        actual |= {name: self.pile(pile) for name, pile in PILES.items()}
        actual |= {
            "stance": STANCES[stats[Stat.STANCE]],
            "hold": self.held(),
            "upgraded": [card for card, row in enumerate(rows) if row != self.first_rows[card]],
            "other": {name: stats[stat] for name, stat in OTHER_STATS.items() if stats[stat]},
        }
        names = ["score", "stamina", "genki"] if expected["turnsLeft"] == 0 else list(expected)
        if "other" in names and self.awaits_turn_start_delay():
            names.remove("other")
        wrong = {name: (actual[name], expected[name]) for name in names if actual[name] != expected[name]}
        assert not wrong, f"{where}: ours and theirs differ in {wrong}"


@pytest.mark.parametrize("tier", ["common", "any", "items"])
def test_every_trace_replays(master, reference_dir, tier):
    with (reference_dir / "engine-traces.jsonl").open(encoding="utf-8") as file:
        traces = [trace for trace in map(json.loads, file) if trace["tier"] == tier]
    failures, steps = [], 0
    for trace in traces:
        try:
            steps += Replay(master, trace).run()
        except (AssertionError, ValueError, IndexError) as error:
            failures.append(f"{trace['id']}: {str(error).splitlines()[0]}")
    assert not failures, "\n".join([f"{len(failures)} of {len(traces)} battles differ", *failures])
    print(f"{steps} steps of {len(traces)} battles match")
    assert steps or not traces
