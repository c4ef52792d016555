"""Rebuilds a battle in progress from what a player sees of it."""

import dataclasses

from gakumas_acme.advice.engine import set_turn_and_stance
from gakumas_acme.advice.lasting import restore_lasting
from gakumas_acme.advice.question import ALL, Position
from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import Lineup, build_battle
from gakumas_acme.battle.state import Battle, Moment
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.terms import FIRST_TIMED, LAST_TIMED, Pile, Stat
from gakumas_acme.envs.loadouts import card_row
from gakumas_acme.errors import GakumasError, fold

_LISTED_PILES = (Pile.HAND, Pile.HOLD, Pile.DISCARD, Pile.LOST)
_MOST_GROWTH = 9_999
# Far more than the items of a real battle take to install.
_MOST_OPENING_STEPS = 10_000


def build_position(position: Position, lineup: Lineup, data: GameData, notes: list[str]) -> Battle:
    """A battle that stands at the position's decision. What had to be assumed is added to `notes`."""
    _check(position, lineup, data)
    owned = [*lineup.deck, *(card_row(data, choice) for choice in position.created)]
    rows, piles = _find_cards(position, owned, data)
    battle = build_battle(dataclasses.replace(lineup, deck=rows), data.rules)
    _install_items(battle, data)
    _set_stats(battle, position, lineup)
    _arrange(battle, piles)
    for card in piles[Pile.HAND]:
        if rows[card] != owned[card]:
            battle.cards[card].lasting_row, battle.has_support_upgrades = owned[card], True
            notes.append(
                f"{data.card_name(rows[card])} is taken for a support's upgrade, which ends with the turn."
            )
    _grow(battle, position, data)
    restore_lasting(battle, position, lineup, data, notes)
    battle.moment = Moment.DECIDE
    flow.advance(battle, data.rules, 1)
    return battle


def _check(position: Position, lineup: Lineup, data: GameData) -> None:
    settings, turns = data.rules.settings, len(lineup.turns)
    if position.turns_left is None and position.turn > turns:
        raise GakumasError(
            f"turn {position.turn} is past the last of {turns}; if turns were added, give `turns_left`"
        )
    if position.turns_left and position.turn + position.turns_left <= turns:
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
    if position.statuses.get(Stat.WHIM):
        raise GakumasError(
            "a position under whim cannot be rebuilt, because its random costs cannot be given"
        )


def _find_cards(
    position: Position, owned: list[int], data: GameData
) -> tuple[list[int], dict[Pile, list[int]]]:
    """The row of each instance as it is now, and the instances in each pile."""
    table, rows, free = data.rules.cards, list(owned), list(range(len(owned)))
    listed = [(pile, choice) for pile in _LISTED_PILES for choice in getattr(position, pile.word)]
    found: dict[int, int] = {}
    # A card may show a higher level than it has in the deck. Such cards take what exact matches leave.
    for is_exact in (True, False):
        for place, (pile, choice) in enumerate(listed):
            if place in found:
                continue
            seen = table[card_row(data, choice)]
            copies = [card for card in free if table[owned[card]].identity == seen.identity]
            raised = {card: _at_level(owned[card], seen.upgrade, data) for card in copies}
            fits = [
                card
                for card, row in raised.items()
                if table[row].upgrade == seen.upgrade
                and (row == owned[card] or not is_exact)
                and (row == card_row(data, choice) or not choice.customisation)
            ]
            if fits:
                card = found[place] = max(fits, key=lambda card: table[owned[card]].upgrade)
                rows[card] = raised[card]
                free.remove(card)
            elif not is_exact:
                raise _surplus(choice, pile, owned, data)
    piles = {
        pile: [found[place] for place in sorted(found) if listed[place][0] == pile] for pile in _LISTED_PILES
    }
    return rows, piles | {Pile.DRAW: free}


def _at_level(row: int, level: int, data: GameData) -> int:
    for _ in range(level - data.rules.cards[row].upgrade):
        row = int(data.rules.cards[row].upgraded)
    return row


def _surplus(choice: CardChoice, pile: Pile, owned: list[int], data: GameData) -> GakumasError:
    row, table = card_row(data, choice), data.rules.cards
    copies = [data.card_name(own) for own in owned if table[own].identity == table[row].identity]
    held = f"only {', '.join(copies)}" if copies else "none"
    return GakumasError(
        f"`{pile.word}` lists a {data.card_name(row)} that the deck cannot account for: it has {held}. "
        "If an effect made the card, list it under `created` too"
    )


def _install_items(battle: Battle, data: GameData) -> None:
    """Runs the battle up to its first turn, by which time items and the cards' passives are in force."""
    flow.shuffle_deck(battle, data.rules)
    for _ in range(_MOST_OPENING_STEPS):
        if battle.moment == Moment.TURN_START and not battle.depth:
            return
        if flow.advance(battle, data.rules, 1):
            break
    raise GakumasError(
        "a position cannot be rebuilt with an item that asks for a choice or ends the battle at once"
    )


def _set_stats(battle: Battle, position: Position, lineup: Lineup) -> None:
    values = {
        Stat.SCORE: position.score or 0,
        Stat.STAMINA: lineup.max_stamina if position.stamina is None else position.stamina,
        Stat.MAX_STAMINA: lineup.max_stamina,
        Stat.CLEAR_SCORE: lineup.clear_score,
        Stat.USES: position.uses,
        Stat.TURNS_LEFT: position.turns_left or len(lineup.turns) - position.turn + 1,
        Stat.CHARGE_GAINED: position.statuses.get(Stat.CHARGE, 0),
        **position.statuses,
    }
    battle.stats[:] = [values.get(stat, 0) for stat in Stat]
    timed = [stat for stat, value in position.statuses.items() if value and FIRST_TIMED <= stat <= LAST_TIMED]
    battle.settled = sum(1 << stat for stat in timed if stat not in position.new)
    set_turn_and_stance(battle, position.turn, int(position.stance))


def _arrange(battle: Battle, piles: dict[Pile, list[int]]) -> None:
    orders = {Pile.HAND: battle.hand, Pile.HOLD: battle.hold, Pile.DRAW: battle.draw_pile}
    battle.card_count = sum(map(len, piles.values()))  # Cards that items made are among `created`.
    battle.pile_sizes[:] = [len(piles.get(pile, ())) for pile in Pile]
    battle.known_top = battle.known_bottom = 0
    for pile, cards in piles.items():
        battle.cards["pile"][cards] = pile
        if pile in orders:
            orders[pile][: len(cards)] = cards


def _grow(battle: Battle, position: Position, data: GameData) -> None:
    cards = battle.cards[: battle.card_count]
    cards["growth"] = 0
    identities = data.rules.cards["identity"]
    for name, growth in position.growth.items():
        grown = cards["row"] > 0
        if fold(name) != ALL:
            row = card_row(data, CardChoice(**CardChoice.from_notation(name)))
            grown = identities[cards["row"]] == identities[row]
        if not grown.any():
            raise GakumasError(f"`growth` names {name}, which is not in the deck")
        for kind, size in growth.items():
            if abs(size) > _MOST_GROWTH:
                raise GakumasError(f"`growth` of {name}: {size} is beyond the limit of {_MOST_GROWTH}")
            cards["growth"][grown, kind] += size
