"""Battles for tests: `Game` plays one from any data, and `play_with` from a few lines of pack notation."""

import random
import tempfile
from pathlib import Path

import numba
import numpy as np

from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import Lineup, build_battle, script_battle
from gakumas_acme.battle.state import FIRST_DRINK, SKIP, Battle, Moment
from gakumas_acme.catalog.compile.rules import CardKey, Compiler
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.terms import Colour, Pile, Plan, Stance, Stat
from gakumas_acme.catalog.readers.pack import lay_pack
from gakumas_acme.catalog.sources import STARTER_PACK


@numba.njit(_nrt=False)
def preview(result, battle, rules, option):
    flow.preview(result, battle, rules, option)


class Game:
    """Stats read as attributes, such as `game.genki`. Cards are their positions in the deck."""

    def __init__(self, rules, lineup, draws=(), seed=0):
        self.rules, self.battle = rules, build_battle(lineup, rules, seed)
        script_battle(self.battle, draws)

    def __getattr__(self, name):
        return int(self.battle.stats[Stat[name.upper()]])

    def start(self):
        flow.start_battle(self.battle, self.rules)
        return self

    def set(self, **stats):
        """Changes stats at a decision, and lists its options again."""
        for name, value in stats.items():
            self.battle.stats[Stat.parse(name)] = value
        self.battle.option_count = 0
        flow.advance(self.battle, self.rules, 1)
        return self

    def act(self, *options):
        for option in options:
            flow.act(self.battle, self.rules, option)
        return self

    def skip(self, turns=1):
        return self.act(*[SKIP] * turns)

    def drink(self, slot=0):
        return self.act(FIRST_DRINK + slot)

    def preview(self, option):
        result = object.__new__(Game)
        result.rules, result.battle = self.rules, Battle.new()
        preview(result.battle, self.battle, self.rules, option)
        return result

    def pile(self, name):
        piles = self.battle.cards["pile"][: self.battle.card_count]
        return np.flatnonzero(piles == Pile.parse(name)).tolist()

    def read(self, names):
        return {
            name: self.pile(name) if name.upper() in Pile.__members__ else getattr(self, name)
            for name in names
        }

    @property
    def stance(self):
        return Stance(self.battle.stats[Stat.STANCE]).word

    @property
    def options(self):
        return self.battle.options[: self.battle.option_count].tolist()

    @property
    def playable(self):
        return sorted(option for option in self.options if option < FIRST_DRINK)

    @property
    def draw_order(self):
        return self.battle.draw_pile[: self.battle.pile_sizes[Pile.DRAW]].tolist()[::-1]

    @property
    def upgrades(self):
        return self.rules.cards["upgrade"][self.battle.cards["row"][: self.battle.card_count]].tolist()

    @property
    def is_over(self):
        return self.battle.moment == Moment.OVER


def card(effects="", category="active", rarity="n", **keys):
    more = "".join(f", {key}: {value}" for key, value in keys.items())
    return f"{{plan: common, rarity: {rarity}, category: {category}, effects: [{effects}]{more}}}"


def compile_pack(text):
    """Returns the rules and index of a catalogue of this pack alone."""
    catalog = Catalog()
    lay_pack(catalog, STARTER_PACK / "settings.yaml")
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "pack.yaml").write_text(text, encoding="utf-8")
        lay_pack(catalog, Path(folder))
    compiler = Compiler(catalog)
    return compiler.finish()[0], compiler.index


def play_with(
    *cards, items=(), drinks=(), gimmicks="", pack="", blanks=15, draws=None, keys=(), seed=0, **lineup
):
    """Starts a lesson of six turns, with 30 of 40 stamina.

    The deck is the cards, with ids c0, c1 and so on, and then blank mental cards. It is drawn in that order,
    unless `draws` gives another. Items and drinks are their effects; `keys` replace the first cards' keys.
    """
    lines = ["cards:", f"  blank: {card(category='mental')}"]
    lines += [f"  c{number}: {text}" for number, text in enumerate(cards)]
    lines += [
        "items:",
        *(
            f"  i{n}: {{origin: {'ordinary' if n else 'idol'}, effects: [{text}]}}"
            for n, text in enumerate(items)
        ),
    ]
    lines += [
        "drinks:",
        *(f"  d{n}: {{plan: common, rarity: r, effects: [{text}]}}" for n, text in enumerate(drinks)),
    ]
    rules, index = compile_pack("\n".join([*lines, f"gimmicks: {{g: [{gimmicks}]}}", pack]))
    deck = [*keys, *(CardKey(f"c{n}") for n in range(len(keys), len(cards))), *[CardKey("blank")] * blanks]
    usual = {
        "turns": [(Colour.VOCAL, 1000)] * 6,
        "deck": [index.cards[key] for key in deck],
        "max_stamina": 40,
        "stamina": 30,
        "items": list(index.items.values()),
        "drinks": list(index.drinks.values()),
        "gimmicks": index.gimmicks["g"],
    }
    return Game(rules, Lineup(**usual | lineup), range(len(deck)) if draws is None else draws, seed).start()


def after(*effects, **stats):
    """The game after a drink of each list of effects, which spends no use and so ends no turn."""
    game = play_with(drinks=effects).set(**stats)
    return game.act(*range(FIRST_DRINK, FIRST_DRINK + len(effects)))


def random_game(data, seed, plan=None):
    """Returns a started game, and the generator that picks its moves."""
    chance, index = random.Random(seed), data.index
    plan = Plan.parse(plan) if plan else chance.choice([Plan.SENSE, Plan.LOGIC, Plan.ANOMALY])
    rows = (
        np.flatnonzero(np.isin(data.rules.cards["plan"][1 : len(index.card_keys)], [plan, Plan.COMMON])) + 1
    )
    lineup = Lineup(
        turns=[(chance.randrange(3), chance.randrange(1000, 20000)) for _ in range(chance.randint(4, 10))],
        deck=chance.choices(rows.tolist(), k=chance.choice([1, 4, 15, 25, 99])),
        max_stamina=60,
        plan=plan,
        items=chance.sample(list(index.items.values()), 4),
        drinks=chance.choices(list(index.drinks.values()), k=4),
        support_odds=[100] * chance.randint(0, 6),
        gimmicks=chance.choice(list(index.gimmicks.values())),
    )
    return Game(data.rules, lineup, seed=seed).start(), chance


def starter_game(starter, *names, drinks=(), draws=None, seed=0, turns=6):
    """A lesson with real cards, by name, and then basic ones."""
    catalog, index = starter.catalog, starter.index
    deck = [index.cards[CardKey(catalog.find("cards", name))] for name in (*names, *["ポーズの基本"] * 17)]
    rows = [index.drinks[catalog.find("drinks", name)] for name in drinks]
    lineup = Lineup([(Colour.VOCAL, 1000)] * turns, deck, max_stamina=40, drinks=rows)
    return Game(starter.rules, lineup, range(len(deck)) if draws is None else draws, seed).start()
