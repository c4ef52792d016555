"""Replays real games, transcribed from video by gakumas-core, and checks every value that they assert."""

import json

import pytest
from playground import Game

from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import Lineup, script_battle, support_upgrade
from gakumas_acme.battle.state import FIRST_DRINK, SKIP, Moment, Source
from gakumas_acme.catalog.compile.rules import CardKey, Compiler
from gakumas_acme.catalog.model.battle import Gimmick, Item
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.entry import replace
from gakumas_acme.catalog.model.quantities import Trigger
from gakumas_acme.catalog.model.terms import Colour, Event, Op, Pile, Plan
from gakumas_acme.catalog.readers.master.battle import card_of
from gakumas_acme.catalog.readers.master.effects import effect_of
from gakumas_acme.catalog.readers.master.rows import Row
from gakumas_acme.catalog.readers.master.triggers import field_test

pytestmark = pytest.mark.reference

BUFFS = {
    "goodCondition": "good_condition",
    "perfectCondition": "perfect_condition",
    "concentration": "concentration",
    "goodImpression": "good_impression",
    "motivation": "motivation",
    "halfCost": "cost_down",
    "doubleCost": "cost_up",
    "costReduction": "cost_reduction",
}
FANCY_CHARM = "ファンシーチャーム"


def catalog_at_the_time(master, tables, recorded):
    """The battle sections, with cards as they were, and each play's gimmicks and memory abilities."""
    catalog = Catalog(**{section: dict(entries) for section, entries in vars(master.catalog).items()})
    for change in recorded["rebalanced"]:
        levels = list(catalog.cards[change["id"]])
        row = next(
            row
            for row in tables.by_id("ProduceCard")[change["id"]]
            if row["upgradeCount"] == change["upgrade"]
        )
        levels[change["upgrade"]] = card_of(
            Row(tables, "ProduceCard", row.fields | change["old"]), levels[0].name
        )
        catalog.cards[change["id"]] = tuple(levels)
    row = tables.rows("ExamSetting")[0]  # Any row leads to the other tables.
    for play in recorded["plays"]:
        catalog.gimmicks[play["id"]] = tuple(gimmick_of(row, gimmick) for gimmick in play["gimmicks"])
        abilities = [effect_of(row, ability["produceExamEffectId"]) for ability in play["memoryAbilities"]]
        on_turn_1 = [
            Effect(Op.WHEN, trigger=Trigger(Event.TURN_NUMBER), do=(effect,)) for effect in abilities
        ]
        catalog.items[play["id"]] = Item("memories", effects=tuple(on_turn_1))
    return catalog


def gimmick_of(row, gimmick):
    effect = effect_of(row, gimmick["produceExamEffectId"])
    if test := gimmick["condition"]:
        kind, check = test["fieldStatusType"].rpartition("_")[2], "Not" if test["negated"] else ""
        effect = replace(effect, condition=field_test(row, kind, test["value"], check, ""))
    return Gimmick(gimmick["turn"], effect)


class Replay:
    def __init__(self, compiler, rules, play):
        index, self.compiler, self.play = compiler.index, compiler, play
        lineup = Lineup(
            turns=[(Colour.parse(turn["color"]), turn["permil"]) for turn in play["turns"]],
            deck=[index.cards[CardKey(card["id"], card["upgrade"])] for card in play["deck"]],
            max_stamina=play["maxStamina"],
            stamina=play["stamina"],
            plan=Plan.parse(play["plan"]),
            items=[index.items[id_] for id_ in (*play["items"], play["id"])],
            drinks=[index.drinks[id_] for id_ in play["drinks"]],
            gimmicks=index.gimmicks[play["id"]],
            clear_score=play["clear"] or 0,
            score_cap=play["perfect"] or 0,
            any_colour_after_clear=play["allColorsAfterClear"],
        )
        self.game = Game(rules, lineup)
        self.battle, self.rules = self.game.battle, rules
        self.drawn = 0
        flow.shuffle_deck(self.battle, rules)

    def run(self):
        """Returns the number of values compared."""
        compared = 0
        for number, step in enumerate(self.play["steps"]):
            self.take(step)
            compared += self.compare(step, f"{self.play['id']}, step {number} ({step['do']})")
        return compared

    def compare(self, step, where):
        hand = {entry["card"]: entry["upgrade"] for entry in step.get("hand", ()) if entry}
        if not self.game.is_over:
            assert {
                card: self.game.upgrades[card] for card in self.game.pile("hand") if card in hand
            } == hand, where
        expected = dict(step.get("expect", {}))
        buffs, playable = expected.pop("buffs", None), expected.pop("playable", None)
        state = self.state(step)
        assert {name: state[name] for name in expected} == expected, where
        if buffs is not None:
            ours = self.buffs(buffs.get("pendingTimer"))
            assert ours == dict.fromkeys(ours, 0) | buffs, where
        flags = {} if playable is None else playable_flags(playable, step)
        assert {card: card in self.game.playable for card in flags} == flags, where
        return len(expected) + len(buffs or ()) + len(flags)

    def take(self, step):
        battle = self.battle
        if step["do"] == "support":
            for _ in range(step["levels"]):
                support_upgrade(battle, self.rules, step["card"])
            battle.option_count = 0
        elif step["do"] == "skip":
            flow.choose(battle, self.rules, SKIP)
        elif step["do"] == "drink":
            flow.choose(battle, self.rules, FIRST_DRINK + step["drink"])
        elif step["do"] == "play":
            assert self.game.upgrades[step["card"]] == step["upgrade"]
            flow.choose(battle, self.rules, step["card"])
        elif step["do"] == "endTurn" and battle.moment == Moment.DECIDE and not self.game.is_over:
            battle.moment, battle.option_count = Moment.TURN_END, 0  # With a use left and no recovery.
        stop = {"endTurn": Moment.TURN_START, "skip": Moment.TURN_END}.get(step["do"], Moment.DECIDE)
        while not self.game.is_over and (battle.depth or battle.moment != stop):
            self.advance()
            assert not battle.choice, "the format has no step for a choice of cards"
        if battle.moment == Moment.DECIDE and self.game.uses:
            self.advance()

    def advance(self):
        """Scripts the draws afresh at each step, since what can stand in for an unknown card changes."""
        draws, size = self.play["draws"][self.drawn :][:5], self.battle.pile_sizes[Pile.DRAW]
        if None in draws:
            later = self.play["draws"][self.drawn :]
            for position, card in enumerate(draws):
                pile = self.game.pile("draw" if position < size else "discard")
                spare = [other for other in pile if other not in draws] or [0]
                needed_last = max(spare, key=lambda other: [*later, other].index(other))
                draws[position] = needed_last if card is None else card
        script_battle(self.battle, draws)
        flow.advance(self.battle, self.rules, 1)
        self.drawn += self.battle.script.next_draw

    def state(self, step):
        game = self.game
        return {
            **game.read(["score", "stamina", "genki"]),
            "turnsLeft": game.turns_left + (step["do"] == "endTurn"),  # Theirs falls as the next turn starts.
            "drinksLeft": int((self.battle.drinks > 0).sum()),
            "ended": game.is_over,
            "actionsSpent": game.uses == 0 or self.battle.moment != Moment.DECIDE,
        }

    def buffs(self, their_timer):
        game, catalog, keys = self.game, self.compiler.catalog, self.compiler.index.card_keys
        lasting = [entry for entry in self.battle.lasting[: self.battle.lasting_count] if entry["times"]]
        enchanters = [keys[entry["source_row"]].id for entry in lasting if entry["source"] == Source.CARD]
        timers = [entry["turns"] - game.turn for entry in lasting if entry["op"] == Op.DELAY]
        return {theirs: getattr(game, ours) for theirs, ours in BUFFS.items()} | {
            "extraUses": max(0, game.uses - 1),
            "repeatNextCard": sum(entry["times"] for entry in lasting if entry["op"] == Op.REPEAT),
            # They give one number, however many delays are waiting.
            "pendingTimer": their_timer if their_timer in timers else min(timers, default=0),
            "enchantFancyCharm": [catalog.name_of("cards", id_) for id_ in enchanters].count(FANCY_CHARM),
        }


def playable_flags(playable, step):
    """By card. The format leaves open whether it lists cards, flags the hand, or maps cards to flags."""
    hand = [entry and entry["card"] for entry in step.get("hand", ())]
    if isinstance(playable, dict):
        return {int(card): flag for card, flag in playable.items()}
    if any(isinstance(flag, bool) for flag in playable):
        return {card: flag for card, flag in zip(hand, playable, strict=False) if None not in (card, flag)}
    if any(isinstance(entry, dict) for entry in playable):
        return {entry["card"]: entry.get("playable", True) for entry in playable if entry}
    return {card: card in playable for card in (*hand, *playable) if card is not None}


def test_every_asserted_value_matches(master, master_tables, reference_dir):
    recorded = json.loads((reference_dir / "recorded-plays.json").read_text(encoding="utf-8"))
    compiler = Compiler(catalog_at_the_time(master, master_tables, recorded))
    rules = compiler.finish()[0]
    compared = sum(Replay(compiler, rules, play).run() for play in recorded["plays"])
    print(f"{compared} values of {len(recorded['plays'])} plays match")
    assert compared
