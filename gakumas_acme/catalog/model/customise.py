"""Applies special guidance to a card, giving an ordinary card that the engine needs no more rules for."""

from gakumas_acme.catalog.model.battle import Card, ConditionSwap, Customisation
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.entry import replace
from gakumas_acme.catalog.model.quantities import Condition, Grow
from gakumas_acme.catalog.model.terms import Growth, Op


def customise(card: Card, options: list[Customisation]) -> Card:
    """Growth comes last, so that it also reaches effects that another option added."""
    for option in options:
        card = _restructure(card, option)
    for grow in (grow for option in options for grow in option.grow):
        cost = card.cost
        if grow.kind == cost.growth:
            cost = replace(cost, amount=max(0, cost.amount + grow.amount))
        card = replace(card, cost=cost, effects=tuple(_grow(effect, grow) for effect in card.effects))
    return card


def _restructure(card: Card, option: Customisation) -> Card:
    swaps = {swap.old: swap.new for swap in option.swaps}
    effects = [
        replace(
            swaps.get(replace(effect, condition=None, first_play=False), effect),
            first_play=effect.first_play,
            condition=_swap(effect.condition, option.conditions),
        )
        for effect in card.effects
    ]
    passives = card.passives
    if option.growth_rule:
        passives = (option.growth_rule, *(passive for passive in passives if passive.do[0].op != Op.GROW))
    return replace(
        card,
        effects=(*effects, *option.add),
        passives=passives,
        requires=_swap(card.requires, option.requires),
        groups=tuple(sorted({*card.groups, *option.groups})),
        opening=card.opening or option.opening,
        once=card.once and not option.reusable,
    )


def _swap(condition: Condition | None, swaps: tuple[ConditionSwap, ...]) -> Condition | None:
    return next((swap.new for swap in swaps if swap.old == condition), condition)


def _grow(effect: Effect, grow: Grow) -> Effect:
    amount = effect.amount
    if grow.kind == effect.value_growth:
        return replace(effect, amount=replace(amount, value=max(1, amount.value + grow.amount)))
    if grow.kind == effect.ratio_growth:
        return replace(effect, amount=replace(amount, permil=max(1, amount.permil + grow.amount)))
    if grow.kind == Growth.HITS and effect.value_growth == Growth.SCORE:
        return replace(effect, times=max(1, effect.times + grow.amount))
    return effect
