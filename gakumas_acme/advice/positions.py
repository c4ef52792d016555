"""Rebuilds a battle in progress from what a player sees of it."""

import dataclasses
from typing import Any

import numpy as np

from gakumas_acme.advice.choices import OpenChoice, find_choice, open_choice
from gakumas_acme.advice.copies import has_whim_cost
from gakumas_acme.advice.engine import set_turn_and_stance
from gakumas_acme.advice.lasting import LastingEffects
from gakumas_acme.advice.origins import copies_of, row_at_level
from gakumas_acme.advice.position_format import MOST_GROWTH, PILES, Position, SeenCard
from gakumas_acme.advice.question import ALL
from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import Lineup, build_battle
from gakumas_acme.battle.state import Battle, Moment
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.terms import FIRST_TIMED, LAST_TIMED, Category, Pile, Stat
from gakumas_acme.catalog.readers.name_lists import under
from gakumas_acme.envs.loadouts import card_row
from gakumas_acme.errors import GakumasError, fold
from gakumas_acme.files.wording import say

# Far more than the items of a real battle take to install.
_MOST_OPENING_STEPS = 10_000

# For each key of `PILES`, its cards as they were written, by instance.
_Listed = dict[str, dict[int, SeenCard]]


def build_position(position: Position, lineup: Lineup, data: GameData, notes: list[str]) -> Battle:
    """A battle that stands at the position's decision. What had to be assumed is added to `notes`."""
    _check(position, lineup, data)
    owned = [*lineup.deck, *(card_row(data, choice) for choice in position.created)]
    listed, rows = _find_cards(position, owned, data), list(owned)
    for cards in listed.values():
        for card, seen in cards.items():
            rows[card] = row_at_level(owned[card], seen.upgrade, data)
    battle = build_battle(dataclasses.replace(lineup, deck=rows), data.rules)
    _start(battle, position, data)
    _arrange(battle, listed, len(rows))
    _mark_supports(battle, position, listed, owned, data, notes)
    own_growth = _grow(battle, position, listed, data)
    with under("choice"):
        choice = position.choice and find_choice(position.choice, battle, lineup, data)
        moment = choice.moment if choice else Moment.DECIDE
    if choice and choice.is_a_cards_own and position.playing is None:
        _take_up(battle, choice, listed, data)
    lasting = LastingEffects(battle, position, (position.turn, moment), lineup, data, notes)
    lasting.restore(own_growth)
    _set_stats(battle, position, lineup)
    lasting.add_modifiers()
    _set_moment(battle, moment, lineup, data)
    _mark_cards(battle, listed, data)
    if choice:
        with under("choice"):
            open_choice(battle, choice, position, lineup, data)
    else:
        flow.advance(battle, data.rules, 1)
    return battle


def _check(position: Position, lineup: Lineup, data: GameData) -> None:
    settings, turns = data.rules.settings, len(lineup.turns)
    if position.turns_left is None and position.turn > turns:
        raise GakumasError(
            f"turn {position.turn} is past the last of {turns}; if turns were added, give `turns_left`"
        )
    if position.turns_left and max(1, position.turn) + position.turns_left <= turns:
        raise GakumasError(
            f"on turn {position.turn} of {turns}, more than {position.turns_left} turns are left"
        )
    for pile, limit in (("hand", settings.hand_limit), ("hold", settings.hold_limit)):
        if len(getattr(position, pile)) > limit:
            raise GakumasError(
                f"`{pile}` lists {len(getattr(position, pile))} cards, and holds at most {limit}"
            )
    if (position.stamina or 0) > lineup.max_stamina:
        raise GakumasError(f"stamina {position.stamina} is above the maximum of {lineup.max_stamina}")
    if 0 < lineup.score_cap <= (position.score or 0):
        raise GakumasError(f"the battle is already over, since it ends at a score of {lineup.score_cap}")
    for number in position.supports_used or ():
        if not 1 <= number <= len(lineup.support_odds):
            raise GakumasError(
                f"`supports_used` lists {number}, and `supports` has {len(lineup.support_odds)}"
            )


def _find_cards(position: Position, owned: list[int], data: GameData) -> _Listed:
    table, free = data.rules.cards, set(range(len(owned)))
    wanted = [
        (key, seen, card_row(data, seen.choice)) for key in PILES for seen in getattr(position, key) or ()
    ]
    identities, levels = table["identity"][owned], table["upgrade"][owned].tolist()

    def distance(card: int, seen: SeenCard, row: int) -> tuple[int, bool] | None:
        """How many levels the card must have gained in the battle, and whether it is customised otherwise."""
        gained = seen.upgrade - (seen.supported or 0) - levels[card]
        is_other = gained >= 0 and row_at_level(owned[card], seen.upgrade, data) != row
        return None if gained < 0 or (is_other and seen.customisation) else (gained, is_other)

    matches = []
    for place, (_, seen, row) in enumerate(wanted):
        copies = np.flatnonzero(identities == table[row].identity).tolist()
        for card in copies[seen.copy - 1 : seen.copy] if seen.copy else copies:
            if (apart := distance(card, seen, row)) is not None:
                matches.append((not seen.copy, apart, place, card))
    # A card may show a higher level than it has in the deck. Such cards take what closer matches leave.
    found: dict[int, int] = {}
    for *_, place, card in sorted(matches):
        if place not in found and card in free:
            found[place] = card
            free.remove(card)
    listed: _Listed = {key: {} for key in PILES}
    for place, (key, seen, row) in enumerate(wanted):
        if place not in found:
            raise _surplus(row, key, owned, data)
        listed[key][found[place]] = seen
    return listed


def _surplus(row: int, key: str, owned: list[int], data: GameData) -> GakumasError:
    table = data.rules.cards
    copies = [data.card_name(own) for own in owned if table[own].identity == table[row].identity]
    held = f"only {', '.join(copies)}" if copies else "none"
    return GakumasError(
        f"`{key}` lists a {data.card_name(row)} that the deck cannot account for: it has {held}. "
        "If an effect made the card, list it under `created` too"
    )


def _start(battle: Battle, position: Position, data: GameData) -> None:
    """Runs the battle up to its first turn, by which time items and the cards' passives are in force."""
    flow.shuffle_deck(battle, data.rules)
    if position.complete:
        battle.depth = 0
        return
    for _ in range(_MOST_OPENING_STEPS):
        if battle.moment == Moment.TURN_START and not battle.depth:
            return
        if flow.advance(battle, data.rules, 1):
            break
    raise GakumasError(
        "with an item that asks for a choice or ends the battle at once, give a `history` or a `complete` position"
    )


def _arrange(battle: Battle, listed: _Listed, count: int) -> None:
    battle.card_count = count  # Cards that items made are among `created`.
    records = battle.lasting[: battle.lasting_count]
    kept = records[records["card"] < count]
    battle.lasting[: len(kept)], battle.lasting_count = kept, len(kept)
    piles = battle.cards["pile"][:count]
    piles[:] = Pile.DRAW
    for key, cards in listed.items():
        piles[list(cards)] = PILES[key]
    top, bottom = list(listed["draw_top"]), list(listed["draw_bottom"])
    unknown = [card for card in np.flatnonzero(piles == Pile.DRAW).tolist() if card not in (*top, *bottom)]
    drawn_in_order = [*top, *unknown, *bottom]
    battle.draw_pile[: len(drawn_in_order)] = drawn_in_order[::-1]
    battle.known_top, battle.known_bottom = len(top), len(bottom)
    battle.hand[: len(listed["hand"])] = list(listed["hand"])
    battle.hold[: len(listed["hold"])] = list(listed["hold"])
    battle.pile_sizes[:] = np.bincount(piles, minlength=len(Pile))


def _take_up(battle: Battle, choice: OpenChoice, listed: _Listed, data: GameData) -> None:
    """The card that asks is being played, so it is the copy that no pile lists."""
    unlisted = [
        card
        for card in copies_of(battle, choice.origin.row, data)
        if not any(card in cards for cards in listed.values())
    ]
    if choice.origin.card not in unlisted:
        raise GakumasError(f"{choice.written.title} is being played, so it belongs in no pile but `playing`")
    listed["playing"][choice.origin.card] = SeenCard("")
    _arrange(battle, listed, battle.card_count)


def _mark_supports(
    battle: Battle, position: Position, listed: _Listed, owned: list[int], data: GameData, notes: list[str]
) -> None:
    total = 0
    for key, cards in listed.items():
        for card, seen in cards.items():
            state, supported = battle.cards[card], seen.supported or 0
            if seen.supported is None and key == "hand" and state.row != owned[card]:
                supported = seen.upgrade - data.rules.cards[owned[card]].upgrade
                notes.append(say("positions.support_upgrade", data.card_name(state.row)))
            state.lasting_row = row_at_level(owned[card], seen.upgrade - supported, data)
            total += supported
    used = (
        range(1, min(total, battle.support_count) + 1)
        if position.supports_used is None
        else position.supports_used
    )
    battle.supports_used = sum(1 << number - 1 for number in set(used))
    battle.has_support_upgrades = bool(total or used)


def _grow(battle: Battle, position: Position, listed: _Listed, data: GameData) -> Any:
    """Returns the growth that each card was given by name or in its pile."""
    cards = battle.cards[: battle.card_count]
    shared, own = np.zeros((2, *cards["growth"].shape), np.int64)
    for name, growth in position.growth.items():
        is_all = fold(name) == ALL
        grown = slice(None) if is_all else copies_of(battle, card_row(data, CardChoice(name)), data)
        if not grown:
            raise GakumasError(f"`growth` names {name}, which is not in the deck")
        for kind, size in growth.items():
            (shared if is_all else own)[grown, kind] += size
    for card, seen in (pair for pile in listed.values() for pair in pile.items()):
        for kind, size in seen.growth.items():
            own[card, kind] += size
    cards["growth"] = np.clip(shared + own, -MOST_GROWTH, MOST_GROWTH)
    return own


def _mark_cards(battle: Battle, listed: _Listed, data: GameData) -> None:
    for key, cards in listed.items():
        for card, seen in cards.items():
            state = battle.cards[card]
            name = data.card_name(state.row)
            if seen.cost is None and key == "hand" and has_whim_cost(battle, card, data):
                raise GakumasError(
                    f"under whim, give the cost of each card in hand, as in {{id: {name}, cost: 3}}"
                )
            if seen.cost is not None and not battle.stats[Stat.WHIM]:
                raise GakumasError(
                    f"the `cost` of {name} is what whim rolled, and whim is not among `statuses`"
                )
            state.whim_cost = seen.cost or 0
            state.has_spent_first_play = state.has_spent_first_play if seen.played is None else seen.played


def _set_stats(battle: Battle, position: Position, lineup: Lineup) -> None:
    given = position.statuses
    values = {
        Stat.SCORE: position.score or 0,
        Stat.STAMINA: lineup.max_stamina if position.stamina is None else position.stamina,
        Stat.MAX_STAMINA: lineup.max_stamina,
        Stat.CLEAR_SCORE: lineup.clear_score,
        Stat.USES: int(not battle.pile_sizes[Pile.PLAYING]) if position.uses is None else position.uses,
        Stat.TURNS_LEFT: position.turns_left or len(lineup.turns) - max(1, position.turn) + 1,
        Stat.CHARGE_GAINED: given.get(Stat.CHARGE, 0),
        Stat.CARDS_PLAYED: given.get(Stat.CARDS_PLAYED_THIS_TURN, 0),
        Stat.CARDS_PLAYED_THIS_TURN: given.get(Stat.CARDS_PLAYED, 0) if position.turn == 1 else 0,
        Stat.AFTER_ACTIVE: position.last_played == Category.ACTIVE,
        Stat.AFTER_MENTAL: position.last_played == Category.MENTAL,
        **given,
    }
    battle.stats[:] = [values.get(stat, 0) for stat in Stat]
    timed = [stat for stat, value in given.items() if value and FIRST_TIMED <= stat <= LAST_TIMED]
    battle.settled = sum(1 << stat for stat in timed if stat not in position.new)
    battle.kept_enthusiasm = position.kept_enthusiasm
    set_turn_and_stance(battle, max(1, position.turn), int(position.stance))
    battle.stats[Stat.TURN] = position.turn


def _set_moment(battle: Battle, moment: Moment, lineup: Lineup, data: GameData) -> None:
    schedule = data.rules.gimmicks[lineup.gimmicks]
    turns = data.rules.effects["gimmick_turn"][schedule.first : schedule.first + schedule.count]
    last_met = battle.stats[Stat.TURN] - (Moment.TURN_START < moment <= Moment.GIMMICKS)
    battle.moment, battle.next_gimmick = moment, schedule.first + np.count_nonzero(turns <= last_met)
