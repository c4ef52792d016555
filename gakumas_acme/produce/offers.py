"""Offers of cards, drinks and items, with rerolls and exclusions, and picks from the deck."""

from gakumas_acme.battle.state import CapacityError
from gakumas_acme.catalog.model.run_effects import Phase, RunEffectKind
from gakumas_acme.catalog.tables.run_rules import NONE, RARITIES, RunEffectRow, RunRules
from gakumas_acme.compiled.chance import below
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.compiled.records import Array, Int16
from gakumas_acme.produce.agenda import add_option, announce, announce_phase, ask, push
from gakumas_acme.produce.draws import contains, draw_offered, maybe_upgraded, upgraded
from gakumas_acme.produce.holdings import (
    drink_slots,
    gain_card,
    hold_item,
    may_join_deck,
    passes,
    take_from_deck,
)
from gakumas_acme.produce.state import MOST_EXCLUSIONS, OFFER_SIZE, Decision, Move, Run, Step

# A pool may have too few candidates left for a whole offer, so a draw gives up after this many tries.
_TRIES = 100


@compiled
def _is_new_card(run: Run, run_rules: RunRules, card: int, shown: Array[Int16]) -> bool:
    for other in shown:
        if other != NONE and run_rules.cards[other].plain == card:
            return False
    return may_join_deck(run, run_rules, card) and not contains(run.exclusions, run.exclusion_count, card)


@compiled
def _converted(run: Run, card: int) -> int:
    for index in range(run.account.conversion_count):
        if run.account.conversions[index][0] == card:
            return int(run.account.conversions[index][1])
    return card


@compiled
def draw_reward(run: Run, run_rules: RunRules, kind: int, offer: int, shown: Array[Int16]) -> int:
    """A card, drink or item that the run may gain and that is not among those shown, or NONE."""
    level = run.account.producer_level
    for _ in range(_TRIES):
        row = draw_offered(run.luck, run_rules, run_rules.offers[offer], run.style)
        if row == NONE:
            break
        if kind == RunEffectKind.CARD_REWARD:
            card = _converted(run, row)
            if run_rules.cards[row].unlock_level <= level and _is_new_card(run, run_rules, card, shown):
                rarity = min(run_rules.cards[card].rarity, RARITIES - 1)
                return maybe_upgraded(
                    run.luck, run_rules, card, run_rules.offers[offer].upgrade_chances[rarity]
                )
        elif contains(shown, len(shown), row):
            continue
        elif kind == RunEffectKind.DRINK_REWARD:
            if run_rules.drink_unlock_levels[row] <= level:
                return row
        elif not contains(run.items, run.item_count, row):
            return row
    return NONE


@compiled
def draw_distinct(run: Run, run_rules: RunRules, kind: int, offer: int, shown: Array[Int16]) -> None:
    for index in range(len(shown)):
        shown[index] = NONE
    for index in range(len(shown)):
        shown[index] = draw_reward(run, run_rules, kind, offer, shown)


@compiled
def ask_reward(run: Run, run_rules: RunRules, row: int, is_drawn: bool) -> None:
    effect = run_rules.effects[row]
    if not is_drawn:
        draw_distinct(run, run_rules, effect.kind, effect.source, run.offer)
    ask(run, Decision.REWARD, row, 0)
    for index in range(OFFER_SIZE):
        if run.offer[index] != NONE:
            add_option(
                run, Move.TAKE_CARD + effect.kind - RunEffectKind.CARD_REWARD, index, run.offer[index], 0
            )
    if effect.random:
        run.option_count = min(1, run.option_count)
        return
    add_option(run, Move.DECLINE, 0, NONE, 0)
    if effect.kind != RunEffectKind.CARD_REWARD:
        return
    if run.bonuses[RunEffectKind.REROLLS] > 0:
        add_option(run, Move.REROLL, 0, NONE, 0)
    for index in range(OFFER_SIZE if run.bonuses[RunEffectKind.EXCLUSIONS] > 0 else 0):
        if run.offer[index] != NONE:
            add_option(run, Move.EXCLUDE_CARD, index, run.offer[index], 0)


@compiled
def ask_legend(run: Run, run_rules: RunRules) -> None:
    """Offers every Legend card of the idol's style, so there is nothing to reroll or exclude."""
    cards = run_rules.scenarios[run.scenario].legend_cards[run.style]
    ask(run, Decision.REWARD, NONE, 0)
    for index in range(cards.count):
        add_option(run, Move.TAKE_CARD, index, run_rules.lists[cards.first + index], 0)
    add_option(run, Move.DECLINE, 0, NONE, 0)


@compiled
def exclude_card(run: Run, run_rules: RunRules, place: int) -> None:
    """Bans an offered card for the rest of the run, and offers another in its place."""
    if run.exclusion_count == MOST_EXCLUSIONS:
        raise CapacityError("a run has too many exclusions")
    run.bonuses[RunEffectKind.EXCLUSIONS] -= 1
    run.exclusions[run.exclusion_count] = run_rules.cards[run.offer[place]].plain
    run.exclusion_count += 1
    offer = run_rules.effects[run.asking.row].source
    run.offer[place] = draw_reward(run, run_rules, RunEffectKind.CARD_REWARD, offer, run.offer)
    push(run, Step.OFFER, run.asking.row, True)


@compiled
def gain_item(run: Run, run_rules: RunRules, item: int) -> None:
    if hold_item(run, run_rules, item):
        announce_phase(run, Phase.ITEM_GAINED)


@compiled
def gain_drink(run: Run, drink: int) -> None:
    """With every slot full, the player first discards one drink or declines the new one."""
    if run.drink_count < drink_slots(run):
        run.drinks[run.drink_count] = drink
        run.drink_count += 1
        announce_phase(run, Phase.DRINK_GAINED)
        return
    ask(run, Decision.DRINK_SLOTS, drink, 0)
    for slot in range(run.drink_count):
        add_option(run, Move.DISCARD_DRINK, slot, run.drinks[slot], 0)
    add_option(run, Move.DECLINE, 0, drink, 0)


@compiled
def discard_drink(run: Run, slot: int) -> None:
    run.drink_count -= 1
    run.drinks[slot] = run.drinks[run.drink_count]
    push(run, Step.GAIN_DRINK, run.asking.row, 0)


@compiled
def is_target(run_rules: RunRules, effect: RunEffectRow, card: int) -> bool:
    if effect.kind == RunEffectKind.UPGRADE_CARD and run_rules.cards[card].upgraded == NONE:
        return False
    if effect.kind == RunEffectKind.COPY_CARD and run_rules.cards[card].unique:
        return False
    return passes(run_rules, effect.targets, card)


@compiled
def ask_deck(run: Run, run_rules: RunRules, row: int, picks_left: int) -> None:
    """Lists the cards that an effect may act on: each copy for chance to pick from, or each kind once."""
    effect = run_rules.effects[row]
    ask(run, Decision.DECK, row, picks_left)
    for place in range(run.card_count):
        card = run.deck[place]
        if is_target(run_rules, effect, card) and (effect.random or not contains(run.deck, place, card)):
            add_option(run, Move.UPGRADE_CARD + effect.kind - RunEffectKind.UPGRADE_CARD, place, card, 0)
    if effect.random and run.option_count:
        picked = run.options[below(run.luck, run.option_count)]
        run.option_count = 0
        add_option(run, picked.move, picked.detail, picked.row, 0)
    elif effect.optional:
        add_option(run, Move.DECLINE, 0, NONE, 0)


@compiled
def _change_card(run: Run, run_rules: RunRules, place: int, new: int) -> None:
    """The new card keeps the old one's upgrade."""
    old = int(run.deck[place])
    run.deck[place] = new if run_rules.cards[old].plain == old else upgraded(run_rules, new)
    announce(run, Phase.CARD_CHANGED, old)


@compiled
def _ask_change(run: Run, run_rules: RunRules, row: int, place: int) -> None:
    """Offers the cards that the one at this place of the deck may become."""
    draw_distinct(run, run_rules, RunEffectKind.CARD_REWARD, run_rules.effects[row].source, run.offer)
    ask(run, Decision.REWARD, row, place)
    for index in range(OFFER_SIZE):
        if run.offer[index] != NONE:
            add_option(run, Move.TAKE_CARD, index, run.offer[index], 0)


@compiled
def card_to_change(run: Run, run_rules: RunRules) -> int:
    """The card that the open offer's cards would replace, or NONE if they would be gained."""
    is_change = run.asking.row != NONE and run_rules.effects[run.asking.row].offered
    return int(run.deck[run.asking.detail]) if is_change else NONE


@compiled
def take_card(run: Run, run_rules: RunRules, card: int) -> None:
    if card_to_change(run, run_rules) == NONE:
        gain_card(run, run_rules, card)
    else:
        _change_card(run, run_rules, run.asking.detail, card)


@compiled
def act_on_card(run: Run, run_rules: RunRules, place: int) -> None:
    """Carries out the effect that `ask_deck` asked about."""
    effect, card = run_rules.effects[run.asking.row], int(run.deck[place])
    if run.asking.detail > 1:
        push(run, Step.PICK_CARD, run.asking.row, run.asking.detail - 1)
    if effect.kind == RunEffectKind.UPGRADE_CARD:
        run.deck[place] = upgraded(run_rules, card)
        announce(run, Phase.CARD_UPGRADED, run.deck[place])
    elif effect.kind == RunEffectKind.REMOVE_CARD:
        take_from_deck(run, place)
        announce(run, Phase.CARD_REMOVED, card)
    elif effect.kind == RunEffectKind.COPY_CARD:
        gain_card(run, run_rules, card)
    elif effect.kind != RunEffectKind.CHANGE_CARD:
        raise NotImplementedError("no rule carries out this effect on a card of the deck")
    elif effect.offered:
        _ask_change(run, run_rules, run.asking.row, place)
    else:
        other = draw_reward(
            run, run_rules, RunEffectKind.CARD_REWARD, effect.source, run.deck[place : place + 1]
        )
        if other != NONE:
            _change_card(run, run_rules, place, other)
