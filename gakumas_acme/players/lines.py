"""Plans a turn: tries every order of cards, drinks and choices until the turn ends or chance comes in."""

import math
from typing import Annotated

from gakumas_acme.battle.flow import act
from gakumas_acme.battle.state import FIRST_DRINK, SKIP, Battle, copy_battle, is_over
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.memory import copy_bytes
from gakumas_acme.compiled.records import Array, Int16, Record, UInt8
from gakumas_acme.envs.game import must_end_turn
from gakumas_acme.envs.layout import ACTION_COUNT
from gakumas_acme.players.leaf_value import LeafValue, estimate, final_worth
from gakumas_acme.players.positions import position_key

LONGEST_LINE = 24
# The best line of each action, and then the best of the rest.
LINE_COUNT = ACTION_COUNT + 15
ANY_OPTION = -1
_REMEMBERED_POSITIONS = 1 << 15
# Of two lines that are worth the same, the shorter is easier to follow.
_COST_OF_A_MOVE = 1e-6


class Line(Record):
    """Options to take in a row. Only the last of them can meet chance or end the turn."""

    worth: float  # The final score by the leaf value, or minus infinity if there is no line.
    key: int  # Of the position that it leads to.
    action: Int16  # That takes its first option.
    length: Int16
    is_certain: bool  # It ends the battle, and chance has no part in it.
    options: Annotated[Array[UInt8], LONGEST_LINE]


class Planner(Record):
    """Room for one thread to plan in."""

    plans: int  # Counts them, so that `seen` never needs clearing.
    path: Line
    spare: Line
    tried: Annotated[Array[Int16], LONGEST_LINE]  # How many of the options of each position on the path.
    seen: Annotated[Array[int], _REMEMBERED_POSITIONS]
    positions: Annotated[Array[Battle], LONGEST_LINE + 1]


_LINE_BYTES = Line.dtype.itemsize


@compiled
def _is_new(planner: Planner, battle: Battle) -> bool:
    key = position_key(battle)
    place, mark = key % _REMEMBERED_POSITIONS, key ^ (planner.plans * _REMEMBERED_POSITIONS)
    is_new, planner.seen[place] = planner.seen[place] != mark, mark
    return is_new


@compiled
def _keep_runner_up(lines: Array[Line], line: Line) -> None:
    worst = ACTION_COUNT
    for index in range(len(lines)):
        kept = lines[index]
        if kept.key == line.key and kept.action == line.action and kept.worth > -math.inf:
            return
        if index > ACTION_COUNT and kept.worth < lines[worst].worth:
            worst = index
    if line.worth > lines[worst].worth:
        copy_bytes(lines[worst], line, _LINE_BYTES)


@compiled
def _keep(planner: Planner, lines: Array[Line], end: Battle) -> None:
    """Keeps the path, which leads to `end`, if it is among the best."""
    path, best, loser = planner.path, lines[planner.path.action], planner.path
    has_runners_up = len(lines) > ACTION_COUNT
    path.worth -= _COST_OF_A_MOVE * path.length
    path.key = position_key(end) if has_runners_up else 0
    if path.worth > best.worth:
        loser = planner.spare
        copy_bytes(loser, best, _LINE_BYTES)
        copy_bytes(best, path, _LINE_BYTES)
    if has_runners_up and not (loser.is_certain and best.is_certain):
        _keep_runner_up(lines, loser)


@compiled
def _is_open(battle: Battle, option: int, may_drink: bool) -> bool:
    return option == SKIP or (not must_end_turn(battle) and (may_drink or option < FIRST_DRINK))


@entry_point
def plan_lines(
    lines: Array[Line],
    planner: Planner,
    value: LeafValue,
    battle: Battle,
    rules: Rules,
    action: int,
    first: int,
    may_drink: bool,
    most_positions: int,
) -> bool:
    """Tries the lines that start with the option `first`, which may be `ANY_OPTION`.

    The best goes to `lines[action]`, and others compete for the places after `ACTION_COUNT`. Once it has looked into
    `most_positions`, it judges each further option by the leaf value alone. Returns whether every line is certain,
    in which case the best one is the true best.
    """
    path, tried, depth, is_solved = planner.path, planner.tried, 0, True
    planner.plans += 1
    path.action, tried[0] = action, 0
    copy_battle(planner.positions[0], battle)
    while depth >= 0:
        before, after = planner.positions[depth], planner.positions[depth + 1]
        if tried[depth] == before.option_count:
            depth -= 1
            continue
        option = int(before.options[tried[depth]])
        tried[depth] += 1
        if not (
            option == first if depth == 0 and first != ANY_OPTION else _is_open(before, option, may_drink)
        ):
            continue
        copy_battle(after, before)
        act(after, rules, option)
        path.options[depth], path.length = option, depth + 1
        is_foreseen = after.surprises == before.surprises
        goes_on = is_foreseen and after.stats[Stat.TURN] == before.stats[Stat.TURN]
        path.is_certain = is_foreseen and is_over(after)
        if path.is_certain:
            path.worth = final_worth(after)
            _keep(planner, lines, after)
        elif goes_on and most_positions > 0 and path.length < LONGEST_LINE:
            if _is_new(planner, after):
                most_positions -= 1
                depth += 1
                tried[depth] = 0
        else:
            path.worth, is_solved = estimate(value, before, rules, option), False
            _keep(planner, lines, value.after)
    return is_solved


@compiled
def follow(line: Line, battle: Battle, rules: Rules) -> None:
    """Stops early if an option is not on offer, as when cards that were sure to be drawn came in another order."""
    for step in range(line.length):
        is_offered = False
        for index in range(battle.option_count):
            is_offered |= battle.options[index] == line.options[step]
        if not is_offered:
            return
        act(battle, rules, line.options[step])
