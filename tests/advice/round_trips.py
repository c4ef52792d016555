"""Writes down real games as positions and as histories, rebuilds them, and compares the two.

As a script it does so for many games: python round_trips.py DATA GAMES
"""

import collections
import json
import random
import sys

import numpy as np

import gakumas_acme
from gakumas_acme.advice.backing import ability_name, is_ability
from gakumas_acme.advice.copies import has_whim_cost, looks, place_of
from gakumas_acme.advice.describe import describe_battle, describe_position, describe_setting
from gakumas_acme.advice.history import follow
from gakumas_acme.advice.history_chance import Outcome, is_running, take_step
from gakumas_acme.advice.history_needs import need_of_chance, need_of_decision
from gakumas_acme.advice.origins import refers_to_its_card, written_card
from gakumas_acme.advice.question import read_question
from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import Lineup, build_battle
from gakumas_acme.battle.state import FIRST_DRINK, SKIP, Moment, Source
from gakumas_acme.catalog.model.terms import Event, Op, Pile, Plan, Stat
from gakumas_acme.catalog.sources import load_data
from gakumas_acme.envs.view.battle import copy_of

PLANS = (Plan.SENSE, Plan.LOGIC, Plan.ANOMALY)


def random_battle(data, plan, chance, cards=None, items=None):
    """One that is about to start, with any cards of the plan, and any items, abilities, drinks and gimmicks."""
    index = data.index
    suited = np.isin(data.rules.cards["plan"][1 : len(index.card_keys)], [plan, Plan.COMMON])
    kinds = chance.sample(cards or (np.flatnonzero(suited) + 1).tolist(), 12)
    items = items or [row for row in index.items.values() if not is_ability(row, data)]
    abilities = [row for row in index.items.values() if is_ability(row, data)]
    lineup = Lineup(
        turns=[(chance.randrange(3), chance.randrange(1000, 20000)) for _ in range(chance.randint(5, 11))],
        deck=chance.choices(kinds, k=chance.choice([4, 12, 22])),
        max_stamina=80,
        plan=plan,
        items=chance.sample(items, 4) + chance.sample(abilities, chance.randint(0, 2)),
        drinks=chance.choices(list(index.drinks.values()), k=chance.randint(0, 4)),
        support_odds=[chance.randrange(200) for _ in range(chance.randint(0, 6))],
        gimmicks=chance.choice(list(index.gimmicks.values())),
        is_sp=chance.random() < 0.3,
    )
    battle = build_battle(lineup, data.rules, chance.getrandbits(30))
    flow.shuffle_deck(battle, data.rules)
    return battle


def random_option(battle, chance):
    options = battle.options[: battle.option_count].tolist()
    return chance.choice(options if chance.random() < 0.2 else [o for o in options if o != SKIP] or options)


def rebuilt_from(document, data):
    return follow(read_question(json.loads(json.dumps(document)), "file"), data)


def card_state(battle, card, data):
    state = battle.cards[card]
    cost = state.whim_cost if state.pile == Pile.HAND and has_whim_cost(battle, card, data) else 0
    return state.row, state.lasting_row, state.growth.tolist(), state.has_spent_first_play, cost


def with_secrets_of(real, rebuilt, data):
    """The rebuilt battle with the real one's random streams, draw order and numbers for copies that look alike."""
    battle, count = copy_of(rebuilt), real.card_count
    assert rebuilt.card_count == count
    assert rebuilt.cards["lasting_row"][:count].tolist() == real.cards["lasting_row"][:count].tolist()

    def in_order(of):
        sizes = of.pile_sizes
        hand, pile = of.hand[: sizes[Pile.HAND]].tolist(), of.draw_pile[: sizes[Pile.DRAW]].tolist()
        places = {card: (1, place) for place, card in enumerate(hand)}
        places |= {card: (2, place) for place, card in enumerate(pile[: of.known_bottom])}
        return sorted(
            range(count), key=lambda c: (place_of(of, c), places.get(c, ()), card_state(of, c, data), c)
        )

    real_of = np.arange(256, dtype=np.uint8)
    for mine, theirs in zip(in_order(rebuilt), in_order(real), strict=True):
        assert (place_of(rebuilt, mine), card_state(rebuilt, mine, data)) == (
            place_of(real, theirs),
            card_state(real, theirs, data),
        )
        real_of[mine], battle.cards[theirs] = theirs, rebuilt.cards[mine]
    for name in ("hand", "hold", "options", "picked"):
        getattr(battle, name)[:] = real_of[getattr(rebuilt, name)]
    if battle.choice:  # Candidates come in the order of instance.
        assert sorted(battle.options[: battle.option_count]) == sorted(real.options[: real.option_count])
        battle.options[:] = real.options
    battle.draw_pile[:], battle.shuffle_seed, battle.shuffles = (
        real.draw_pile,
        real.shuffle_seed,
        real.shuffles,
    )
    battle.chance, battle.support_chance = real.chance, real.support_chance
    return battle


def state_of(battle, data):
    """All that can bear on the rest of the battle, but for the secrets."""
    records = []
    for lasting in battle.lasting[: battle.lasting_count]:
        effect = data.rules.effects[lasting.effect]
        can_revive = lasting.op == Op.WHEN and (lasting.source == Source.ITEM or lasting.passive)
        is_overdue = lasting.op == Op.DELAY and lasting.turns < battle.stats[Stat.TURN]
        if (
            (lasting.times or can_revive)
            and not is_overdue
            and not (lasting.passive and lasting.event == Event.NEVER)
        ):
            records.append(
                (
                    lasting[["effect", "turns", "times", "counted", "source", "passive", "direct"]].tolist(),
                    lasting.card if lasting.passive or refers_to_its_card(lasting.effect, data) else None,
                    lasting.settled and lasting.turns > 0 and lasting.op != Op.DELAY,
                    lasting.fired_this_turn and effect.once_a_turn,
                )
            )
    sizes, stats = battle.pile_sizes.tolist(), battle.stats.tolist()
    fields = ("moment", "choice", "multiplier", "colour", "known_top", "known_bottom", "next_gimmick", "plan")
    return {
        "stats": stats,
        "settled": [stat for stat in Stat if stats[stat] and battle.settled >> stat & 1],
        "cards": [
            (battle.cards[card].pile, card_state(battle, card, data)) for card in range(battle.card_count)
        ],
        "piles": (sizes, battle.hand[: sizes[Pile.HAND]].tolist(), battle.hold[: sizes[Pile.HOLD]].tolist()),
        "lasting": records,
        "drinks": [row for row in battle.drinks.tolist() if row],
        "options": [min(option, FIRST_DRINK) for option in battle.options[: battle.option_count].tolist()],
        "supports": (battle.support_odds.tolist(), battle.supports_used),
        **{field: getattr(battle, field) for field in fields},
    }


def check_position(real, document, data, chance):
    """The rebuilt battle must equal the real one, and stay equal as both are played on to the end."""
    battle, real = with_secrets_of(real, rebuilt_from(document, data).battle, data), copy_of(real)
    battle.drinks[:] = [
        real.drinks[slot] and next(rows) for rows in [iter(battle.drinks.tolist())] for slot in range(4)
    ]
    assert state_of(battle, data) == state_of(real, data)
    battle.options[:] = real.options  # Drinks have moved back to their own slots.
    while real.moment != Moment.OVER:
        option = random_option(real, chance)
        flow.act(real, data.rules, option)
        flow.act(battle, data.rules, option)
        assert battle.stats.tolist() == real.stats.tolist()
    assert state_of(battle, data) == state_of(real, data)


def check_positions(battle, data, chance, seen, share=1.0):
    """Checks every choice of a card, and a share of the other decisions."""
    flow.advance(battle, data.rules, 100_000)
    while battle.moment != Moment.OVER:
        if battle.choice or chance.random() < share:
            document = describe_battle(battle, data)
            check_position(battle, document, data, chance)
            seen.update(["positions", *keys_in(document["position"])])
        flow.act(battle, data.rules, random_option(battle, chance))


def check_episode(state, chance, seen, share=1.0):
    """For a game of an environment, whose position must not depend on its secrets."""
    while not state.is_finished:
        if not state.between_battles and state.records[0].run.battle.option_count and chance.random() < share:
            document = describe_position(state)
            assert describe_position(state.sample(1)) == document
            check_position(state.records[0].run.battle, document, state.data, chance)
            seen.update(["positions", *keys_in(document["position"])])
        state.advance(chance.choice(np.flatnonzero(state.legal_actions).tolist()))


def keys_in(written):
    if isinstance(written, dict):
        return {*written, *keys_in(list(written.values()))}
    return {key for member in written for key in keys_in(member)} if isinstance(written, list) else set()


def opening_of(battle, data):
    """The file for a battle that is about to start."""
    rows = battle.frames["source_row"][: battle.depth][::-1].tolist()
    return describe_setting(battle, data) | {
        "stamina": int(battle.stats[Stat.STAMINA]),
        "deck": [written_card(row, data) for row in battle.cards["row"][: battle.card_count]],
        "items": [data.index.item_ids[row] for row in rows if not is_ability(row, data)],
        "abilities": [ability_name(row, data) for row in rows if is_ability(row, data)],
        "drinks": [data.index.drink_ids[row] for row in battle.drinks if row],
    }


class Onlooker:
    """Watches a real battle, and taps for each question the candidate that looks like what happened."""

    def __init__(self, real, data):
        self.real, self.shadow, self.data, self.history = real, copy_of(real), data, []

    def run(self):
        while is_running(self.real):
            self.before, self.asked = copy_of(self.real), 0
            flow.advance(self.real, self.data.rules, 1)
            self.shadow = take_step(self.shadow, self.data, self.decide)

    def choose(self, option):
        need, real = need_of_decision(self.shadow, self.data), self.real
        if option < FIRST_DRINK:
            tapped = self.lookalike(need, self.shadow, real, option)
        else:
            row = real.drinks[option - FIRST_DRINK] if option != SKIP else None
            tapped = next(
                c for c in need.candidates if c.number >= FIRST_DRINK and (c.subject and c.subject.row) == row
            )
        self.history.append(tapped.entry)
        flow.choose(real, self.data.rules, option)
        flow.choose(self.shadow, self.data.rules, tapped.number)

    def lookalike(self, need, shadow, real, card, is_placed=True):
        def look(battle, card):
            return looks(battle, card, self.data), is_placed and place_of(battle, card)

        return next(
            c
            for c in need.candidates
            if c.number < FIRST_DRINK and look(shadow, c.number) == look(real, card)
        )

    def decide(self, chance):
        need, real, before = need_of_chance(chance, self.data), self.real, self.before
        self.asked += 1
        if chance.kind == "draw":
            return self.draw(need, chance)
        if chance.kind == "pick":
            tapped = self.lookalike(need, chance.battle, before, real.picked[self.asked - 1])
        else:
            if chance.kind == "create":
                number = real.cards[before.card_count + self.asked - 1].row
            else:
                number = self.cost_of(chance)
            tapped = next(candidate for candidate in need.candidates if candidate.number == number)
        self.history.append(tapped.entry)
        return Outcome(tapped.number)

    def cost_of(self, chance):
        """Copies that were alike may lie in another order in the two hands, so costs go by name."""
        hands = [b.hand[: b.pile_sizes[Pile.HAND]].tolist() for b in (chance.battle, self.real)]
        row = chance.battle.cards[chance.card].row
        mine, theirs = (
            [c for c in hand if b.cards[c].row == row]
            for hand, b in zip(hands, (chance.battle, self.real), strict=True)
        )
        return self.real.cards[theirs[mine.index(chance.card)]].whim_cost

    def draw(self, need, chance):
        real, levels = self.real, self.data.rules.cards["upgrade"]
        card = real.hand[chance.battle.pile_sizes[Pile.HAND]]
        before = copy_of(self.before)
        before.cards[card].pile = Pile.DRAW
        tapped = self.lookalike(need, chance.battle, before, card, is_placed=False)
        gained = int(levels[real.cards[card].row] - levels[before.cards[card].row])
        fresh = real.supports_used & ~chance.battle.supports_used
        by = [bit + 1 for bit in range(real.support_count) if fresh >> bit & 1][:gained]
        entry = tapped.entry["draw"]
        if gained:
            entry = {"id": entry} if isinstance(entry, str) else entry
            entry = entry | {"id": entry["id"] + "+" * gained, "by": by}
        self.history.append({"draw": entry})
        return Outcome(tapped.number, gained, sum(1 << number - 1 for number in by))


def summary(battle, data):
    """Like `state_of`, but the same however the copies of a card are numbered."""
    state = state_of(battle, data)
    cards = collections.Counter(
        (looks(battle, card, data), battle.cards[card].pile) for card in range(battle.card_count)
    )
    lasting = sorted(record for record, *_ in state.pop("lasting"))
    state["drinks"].sort()
    return state | {"cards": cards, "lasting": lasting, "piles": None, "options": len(state["options"])}


def check_history(real, data, chance, seen):
    """Replays the whole history, and the part up to one decision."""
    opening, onlooker, stops = opening_of(real, data), Onlooker(real, data), []
    onlooker.run()
    while real.moment != Moment.OVER:
        stops.append((len(onlooker.history), copy_of(real)))
        onlooker.choose(random_option(real, chance))
        onlooker.run()
    for length, expected in [*chance.sample(stops, min(1, len(stops))), (len(onlooker.history), real)]:
        progress = rebuilt_from(opening | {"history": onlooker.history[:length]}, data)
        assert summary(progress.battle, data) == summary(expected, data)
        assert progress.need is None if expected is real else progress.need.is_decision
    seen.update(["histories", *keys_in(onlooker.history)])


def check_many(data, seeds):
    seen = collections.Counter()
    scenarios = list(data.catalog.scenarios)
    for seed in seeds:
        chance, plan = random.Random(seed), PLANS[seed % 3]
        check_positions(random_battle(data, plan, chance), data, chance, seen, 0.3)
        check_history(random_battle(data, plan, chance), data, chance, seen)
        if seed % 5 == 0:
            mode, share = ("planning", 0.1) if seed % 20 == 0 else ("exam", 0.5)
            scenario = chance.choice([name for name in scenarios if mode == "exam" or "hif" not in name])
            env = gakumas_acme.make(mode, scenario, seed=seed, data=data)
            env.reset()
            check_episode(env.get_state(), chance, seen, share)
    return seen


if __name__ == "__main__":
    print(dict(check_many(load_data(sys.argv[1]), range(int(sys.argv[2])))))
