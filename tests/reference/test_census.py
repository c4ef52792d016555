"""All of the master data is understood, and all of it plays."""

import contextlib
import re
from decimal import Decimal

import pytest
import yaml_rs
from playground import Game

from gakumas_acme.battle.builder import Lineup
from gakumas_acme.battle.state import FIRST_DRINK
from gakumas_acme.catalog.compile.rules import CardKey
from gakumas_acme.catalog.model.terms import Colour, Plan
from gakumas_acme.catalog.readers.master.census import take_census
from gakumas_acme.catalog.readers.master.effects import effect_of
from gakumas_acme.catalog.readers.master.rows import Unsupported
from gakumas_acme.catalog.text import describe

pytestmark = pytest.mark.reference

RICH = dict.fromkeys(
    ["genki", "concentration", "motivation", "good_impression", "good_condition", "charge"], 30
)


def test_every_kind_of_rule_is_known(master_tables):
    census = take_census(master_tables)
    print({what: coverage.kinds for what, coverage in census.items()})
    assert all(coverage.kinds and not coverage.unknown for coverage in census.values()), census


def test_nothing_is_left_out(master, master_tables):
    assert master.catalog.left_out == {}
    tables = {"cards": "ProduceCard", "items": "ProduceItem", "drinks": "ProduceDrink"}
    for section, table in (tables | {"gimmicks": "ProduceExamGimmickEffectGroup"}).items():
        assert getattr(master.catalog, section).keys() == master_tables.by_id(table).keys()
    assert master.index.plain_cards - 1 == len(master_tables.rows("ProduceCard"))


def numbers(text):
    return {
        Decimal(number) / (100 if sign else 1) for number, sign in re.findall(r"(\d+(?:\.\d+)?)\s*(%?)", text)
    }


def our_text(catalog, table, row):
    if table == "ProduceCard":
        card = catalog.cards[row.id][row["upgradeCount"]]
        return [describe.describe_cost(card.cost, catalog), *describe.describe_card(card, catalog)]
    if table == "ProduceDrink":
        return describe.describe_drink(catalog.drinks[row.id], catalog)
    return [describe.describe_effect(effect_of(row, row.id), catalog)]


@pytest.mark.parametrize("table", ["ProduceExamEffect", "ProduceCard", "ProduceDrink"])
def test_our_text_has_the_numbers_of_the_games_own(master, master_folder, master_tables, table):
    """The descriptions are evidence that does not depend on how we read the fields."""
    described = yaml_rs.loads((master_folder / f"{table}.yaml").read_text(encoding="utf-8"))
    wrong, compared = [], 0
    for fields, row in zip(described, master_tables.rows(table), strict=True):
        theirs = " ".join(str(part["text"] or "") for part in fields["produceDescriptions"])
        if "未定義" in theirs:  # The game has no text for it.
            continue
        with contextlib.suppress(Unsupported):  # No entry uses these, or it would be left out.
            ours = " ".join(our_text(master.catalog, table, row))
            compared += 1
            # They word "< 10" with a 9, and "> 2" with a 3.
            bounds = {
                int(bound) + (1 if sign == ">" else -1) for sign, bound in re.findall(r"([<>]) (\d+)", ours)
            }
            if numbers(theirs) - {0, 1} - numbers(ours) - bounds:
                wrong.append(f"{row.id}: {theirs} | {ours}")
    print(f"{compared} of {len(described)} rows of {table} compared")
    assert compared > 0.9 * len(described)
    assert not wrong, "\n".join(wrong)


def test_the_power_ball_costs_stamina(master):  # gakumas-tools 89
    ball = master.index.items[master.catalog.find("items", "オーバーパワーボール")]
    assert lesson(master, [], items=[ball]).read(["concentration", "stamina"]) == {
        "concentration": 4,
        "stamina": 97,
    }


def lesson(master, deck, plan=Plan.COMMON, turns=3, **more):
    plain = master.index.cards[CardKey(master.catalog.find("cards", "アピールの基本"))]
    colours = [(Colour(turn % 3), 1000) for turn in range(turns)]
    return Game(
        master.rules, Lineup(colours, [*deck, *[plain] * 5], 99, plan=plan, **more), draws=[0]
    ).start()


def finish(game, option=None):
    """Takes the option, and then plays the first option until the battle ends."""
    battle = game.battle
    while battle.option_count:
        game.act(battle.options[0] if option is None else option)
        option = None
    return game.is_over


def test_every_card_plays_at_every_level_and_with_every_customisation(master):
    for row, key in enumerate(master.index.card_keys[1:], start=1):
        game = lesson(master, [row], turns=1)
        while game.battle.choice:  # One card asks as it is drawn.
            game.act(game.options[-1])
        game.set(**RICH).battle.options[0] = 0  # Whatever its condition.
        game.act(0)
        assert (game.cards_played or game.battle.choice) and finish(game), key


def test_every_item_drink_and_gimmick_plays(master):
    index = master.index
    for id_, row in index.items.items():
        assert finish(lesson(master, [], items=[row]).set(**RICH)), id_
    for id_, row in index.drinks.items():
        game = lesson(master, [], drinks=[row])
        assert finish(game, FIRST_DRINK) and not game.battle.drinks.any(), id_
    for id_, row in index.gimmicks.items():
        game = lesson(master, [], turns=master.catalog.gimmicks[id_][-1].turn, gimmicks=row).set(**RICH)
        assert finish(game) and game.battle.next_gimmick == game.battle.gimmicks_end, id_
