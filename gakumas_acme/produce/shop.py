"""The shop and special guidance: the two places where P-points are spent."""

from gakumas_acme.catalog.model.run_effects import Label, Phase, RunEffectKind
from gakumas_acme.catalog.tables.run_rules import MOST_CUSTOMISATIONS, NONE, RunRules
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.produce.agenda import add_option, announce, announce_phase, ask, push
from gakumas_acme.produce.holdings import drink_slots, gain_card, may_join_deck
from gakumas_acme.produce.offers import draw_distinct, is_target
from gakumas_acme.produce.state import SHOP_SHELF, Decision, Move, Option, Run, Step


@compiled
def fill_shelves(run: Run, run_rules: RunRules) -> None:
    shop = run_rules.scenarios[run.scenario].shop
    draw_distinct(run, run_rules, RunEffectKind.CARD_REWARD, shop.cards, run.shop.cards)
    draw_distinct(run, run_rules, RunEffectKind.DRINK_REWARD, shop.drinks, run.shop.drinks)


@compiled
def stock_shop(run: Run, run_rules: RunRules) -> None:
    fill_shelves(run, run_rules)
    run.shop.has_upgrade = run.bonuses[RunEffectKind.SHOP_UPGRADES] > 0
    run.shop.has_removal = run.bonuses[RunEffectKind.SHOP_REMOVALS] > 0


@compiled
def _reduced(price: int, permil: int) -> int:
    return price * max(0, 1000 - permil) // 1000


@compiled
def _discounted(run: Run, price: int, sale_permil: int, kind: int) -> int:
    """Discounts apply in turn, each rounding down."""
    price = _reduced(price, sale_permil)
    if kind == RunEffectKind.CARD_DISCOUNT:
        price = _reduced(price, run.bonuses[RunEffectKind.LASTING_CARD_DISCOUNT])
    for index in range(run.discount_count):
        discount = run.discounts[index]
        if discount.kind == kind or discount.kind == RunEffectKind.SHOP_DISCOUNT:
            price = _reduced(price, discount.value)
    return price


@compiled
def _offer_service(run: Run, run_rules: RunRules, move: int, effect: int, bought: int, discount: int) -> None:
    prices = run_rules.scenarios[run.scenario].shop.service_prices
    price = _discounted(run, int(run_rules.lists[prices.first + min(bought, prices.count - 1)]), 0, discount)
    for place in range(run.card_count):
        if is_target(run_rules, run_rules.effects[effect], run.deck[place]):
            add_option(run, move, effect, NONE, price)
            return


@compiled
def ask_shop(run: Run, run_rules: RunRules) -> None:
    shop, stock = run_rules.scenarios[run.scenario].shop, run.shop
    ask(run, Decision.SHOP, NONE, 0)
    add_option(run, Move.DECLINE, 0, NONE, 0)
    if stock.has_upgrade:
        _offer_service(
            run,
            run_rules,
            Move.BUY_UPGRADE,
            shop.upgrade,
            stock.upgrades_bought,
            RunEffectKind.UPGRADE_DISCOUNT,
        )
    if stock.has_removal:
        _offer_service(
            run,
            run_rules,
            Move.BUY_REMOVAL,
            shop.removal,
            stock.removals_bought,
            RunEffectKind.REMOVAL_DISCOUNT,
        )
    for place in range(SHOP_SHELF):
        card = stock.cards[place]
        if card != NONE and may_join_deck(run, run_rules, card):
            listed = shop.card_prices[run_rules.cards[card].rarity][int(run_rules.cards[card].plain != card)]
            price = _discounted(run, listed, 0 if place else shop.sale_permil, RunEffectKind.CARD_DISCOUNT)
            add_option(run, Move.BUY_CARD, place, card, price)
    for place in range(SHOP_SHELF if run.drink_count < drink_slots(run) else 0):
        drink = stock.drinks[place]
        if drink != NONE:
            listed = shop.drink_prices[run_rules.drink_rarities[drink]]
            price = _discounted(run, listed, 0 if place else shop.sale_permil, RunEffectKind.DRINK_DISCOUNT)
            add_option(run, Move.BUY_DRINK, place, drink, price)
    if run.bonuses[RunEffectKind.RESTOCKS] > 0:
        add_option(run, Move.RESTOCK, 0, NONE, 0)


@compiled
def buy(run: Run, run_rules: RunRules, option: Option) -> None:
    push(run, Step.ASK_SHOP, NONE, 0)
    if option.move == Move.BUY_CARD:
        run.shop.cards[option.detail] = NONE
        announce(run, Phase.CARD_BOUGHT, option.row)
        gain_card(run, run_rules, option.row)
    elif option.move == Move.BUY_DRINK:
        run.shop.drinks[option.detail] = NONE
        announce_phase(run, Phase.DRINK_BOUGHT)
        push(run, Step.GAIN_DRINK, option.row, 0)
    elif option.move == Move.BUY_UPGRADE:
        run.shop.has_upgrade = False
        run.shop.upgrades_bought += 1
        push(run, Step.PICK_CARD, option.detail, 1)
    elif option.move == Move.BUY_REMOVAL:
        run.shop.has_removal = False
        run.shop.removals_bought += 1
        announce_phase(run, Phase.REMOVAL_BOUGHT)
        push(run, Step.PICK_CARD, option.detail, 1)
    elif option.move == Move.RESTOCK:
        run.bonuses[RunEffectKind.RESTOCKS] -= 1
        stock_shop(run, run_rules)
    else:
        raise NotImplementedError("no rule carries out this purchase")


@compiled
def ask_guidance(run: Run, run_rules: RunRules) -> None:
    """Lists every step of customisation that the player can pay for. A visit covers only so many cards."""
    coached = 0
    for place in range(run.card_count):
        coached += int(run.coached[place])
    takes_another = coached < run_rules.scenarios[run.scenario].guidance_cards
    takes_signature = run.bonuses[RunEffectKind.SIGNATURE_CUSTOMISATION] > 0
    discount = run.bonuses[RunEffectKind.CUSTOMISATION_DISCOUNT]
    ask(run, Decision.GUIDANCE, NONE, 0)
    add_option(run, Move.DECLINE, 0, NONE, 0)
    for place in range(run.card_count):
        card = run_rules.cards[run.deck[place]]
        if (run.coached[place] or takes_another) and (
            takes_signature or not card.labels >> Label.SIGNATURE & 1
        ):
            for way in range(MOST_CUSTOMISATIONS):
                if card.customised[way] != NONE:
                    price = _reduced(card.customisation_prices[way], discount)
                    add_option(run, Move.CUSTOMISE_CARD, place, card.customised[way], price)


@compiled
def customise(run: Run, place: int, card: int) -> None:
    run.deck[place] = card
    run.coached[place] = 1
    push(run, Step.ASK_GUIDANCE, NONE, 0)
    announce(run, Phase.CARD_CUSTOMISED, card)
