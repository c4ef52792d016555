"""Card text, generated from the model so that it cannot disagree with the engine.

The words are in assets/phrases.yaml.
"""

import functools
from collections.abc import Iterable
from typing import Any

from gakumas_acme.catalog.model import terms
from gakumas_acme.catalog.model.battle import Card, Cost, Customisation, Drink, Item
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.quantities import Amount, Condition, Grow, Search, Trigger
from gakumas_acme.catalog.model.terms import FOREVER, Event, Occasion, Op, Pick, Pile, Stat, Term
from gakumas_acme.errors import choose
from gakumas_acme.files.documents import read_document
from gakumas_acme.files.storage import ASSETS
from gakumas_acme.files.wording import LANGUAGES

_COUNTS = (Stat.CARDS, Stat.CARDS_PLAYED, Stat.CARDS_PLAYED_THIS_TURN)
_FLAGS = (Stat.AFTER_ACTIVE, Stat.AFTER_MENTAL)
_TRIGGER_FLAGS = ("within_turn", "from_next_play", "once_a_turn")
_STATES = (Stat.STANCE, Stat.STRENGTH, Stat.PRESERVATION, Stat.FULL_POWER)


def display_name(term: Term, language: str = "en") -> str:
    """The name of a `Stat`, `Stance`, `Plan`, `Colour`, `Rarity`, `Category`, `Group` or `Pile`."""
    return phrases_in("phrases.yaml", language)[type(term).__name__.lower()][term.word]


def describe_effect(effect: Effect, catalog: Catalog, language: str = "en") -> str:
    return _capital(_Writer(catalog, language).effect(effect))


def describe_cost(cost: Cost, catalog: Catalog, language: str = "en") -> str:
    writer = _Writer(catalog, language)
    key = "cost" if cost.stat == Stat.GENKI else "special_cost"
    return _capital(writer.say(key, cost.amount, writer.word(cost.stat)))


def describe_card(card: Card, catalog: Catalog, language: str = "en") -> list[str]:
    """A line for each rule but the cost, which has `describe_cost`."""
    writer = _Writer(catalog, language)
    lines = [writer.say("requires", writer.condition(card.requires))] if card.requires else []
    lines += map(writer.effect, (*card.effects, *card.passives))
    lines += [writer.say(flag) for flag in ("opening", "once", "unique") if getattr(card, flag)]
    return list(map(_capital, lines))


def describe_item(item: Item | Drink, catalog: Catalog, language: str = "en") -> list[str]:
    return [describe_effect(effect, catalog, language) for effect in item.effects]


describe_drink = describe_item


def describe_customisation(option: Customisation, catalog: Catalog, language: str = "en") -> list[str]:
    """What one level of an option changes."""
    writer = _Writer(catalog, language)
    lines = [writer.grow(grow) for grow in option.grow]
    lines += [writer.say("add", writer.effect(effect)) for effect in option.add]
    lines += [writer.say("swap", writer.effect(swap.old), writer.effect(swap.new)) for swap in option.swaps]
    for swap in (*option.requires, *option.conditions):
        new = writer.condition(swap.new) if swap.new else writer.say("no_condition")
        lines.append(writer.say("swap", writer.condition(swap.old), new))
    if option.growth_rule:
        lines.append(writer.say("growth_rule", writer.effect(option.growth_rule)))
    lines += [writer.say(flag) for flag in ("opening", "reusable") if getattr(option, flag)]
    return list(map(_capital, lines))


@functools.cache
def phrases_in(file: str, language: str) -> dict[str, dict[str, str]]:
    """One language's column of a file of phrases in assets/."""
    column = LANGUAGES.index(choose("language", language, LANGUAGES))
    tables = read_document(ASSETS / file)
    return {name: {key: row[column] for key, row in table.items()} for name, table in tables.items()}


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _percent(permil: int) -> str:
    return f"{permil / 10:g}%"


def _inflect(phrase: str, count: int) -> str:
    return phrase.split("|")[0 if count == 1 else -1]


class _Writer:
    """Words the parts of the model in one language, for the middle of a sentence."""

    def __init__(self, catalog: Catalog, language: str) -> None:
        self._catalog, self._language, self._phrases = catalog, language, phrases_in("phrases.yaml", language)

    def say(self, key: str, *parts: Any, count: int = 0) -> str:
        return _inflect(self._phrases["phrase"][key], count).format(*parts)

    def word(self, term: Term) -> str:
        name = display_name(term, self._language)
        return name if name[:2].isupper() else name[:1].lower() + name[1:]

    def effect(self, effect: Effect) -> str:
        search, notes = effect.cards or Search(), self._notes(effect)
        created = self._created(effect) if effect.card else ""
        trigger = self._trigger(effect.trigger, notes) if effect.trigger else ""
        text = _inflect(self._template(effect), effect.turns).format(
            stat=self.word(effect.stat),
            amount=self._change(effect),
            factor=f"{effect.amount.value / 1000:g}",
            stance=self.word(effect.stance),
            card=created,
            cards=created or self._picked(search),
            kind=self._kind(search, 1),
            to=self.word(effect.to),
            by=self.say("comma").join(map(self.grow, effect.by)),
            turns=effect.turns,
            trigger=trigger,
            do=self.say("then").join(map(self.effect, effect.do)),
        )
        text = text if trigger else self._noted(text, notes)
        return self.say("if", self.condition(effect.condition), text) if effect.condition else text

    def condition(self, condition: Condition) -> str:
        stat, subject = condition.stat, self._quantity(condition.stat, condition.cards)
        is_presence = condition.amount == Amount(1) and not condition.at_most
        if is_presence and stat in _FLAGS:
            return self.say("is_not", subject) if condition.negated else subject
        if is_presence and (stat in _STATES or terms.FIRST_TIMED <= stat <= terms.LAST_TIMED):
            return self.say("lacks" if condition.negated else "has", subject)
        sign = ("≥<", "≤>")[condition.at_most][condition.negated]
        return f"{subject} {sign} {self._amount(condition.amount, condition.cards)}"

    def grow(self, grow: Grow) -> str:
        size = _percent(abs(grow.amount)) if grow.kind.word.endswith("ratio") else str(abs(grow.amount))
        template = display_name(Op.GAIN if grow.amount >= 0 else Op.LOSE, self._language)
        return template.format(stat=self.word(grow.kind), amount=size)

    def _template(self, effect: Effect) -> str:
        variants = (words for key, words in self._phrases["variant"].items() if getattr(effect, key))
        return next(variants, display_name(effect.op, self._language))

    def _noted(self, text: str, notes: list[str]) -> str:
        return self.say("notes", text, self.say("comma").join(notes)) if notes else text

    def _either(self, words: Iterable[str]) -> str:
        return self.say("or").join(words)

    def _notes(self, effect: Effect) -> list[str]:
        notes = []
        if effect.op == Op.CURE and effect.times:
            notes.append(self.say("up_to", effect.times))
        elif effect.times > (effect.op != Op.WHEN):
            notes.append(
                self.say("hits" if effect.op == Op.GAIN else "times", effect.times, count=effect.times)
            )
        if effect.turns != FOREVER and effect.op != Op.DELAY:
            notes.append(self.say("for_turns", effect.turns, count=effect.turns))
        if effect.fixed:
            notes.append(self.say("ignores_genki" if effect.stat == Stat.STAMINA else "fixed"))
        if counting := effect.counting:
            notes.append(self.say("counting", self.word(counting.of), f"{counting.permil / 1000:g}"))
        if effect.spend:
            notes.append(self.say("spend", self._amount(Amount(0, effect.spend, effect.amount.of), None)))
        if effect.until:
            notes.append(self.say("until", self._quantity(Stat.CARDS, effect.cards), effect.until))
        return notes + [self.say(flag) for flag in ("debuff", "first_play") if getattr(effect, flag)]

    def _change(self, effect: Effect) -> str:
        stat, amount = effect.stat, effect.amount
        if terms.FIRST_PERMIL <= stat <= terms.LAST_PERMIL:
            return _percent(amount.value)
        is_timed = terms.FIRST_TIMED <= stat <= terms.LAST_TIMED and stat != Stat.GOOD_IMPRESSION
        if (is_timed or stat == Stat.ENTHUSIASM_TURNS) and not amount.permil:
            return self.say("turns", amount.value, count=amount.value)
        text = self._amount(amount, effect.cards)
        return self.say("each", text, self._quantity(Stat.CARDS, effect.per)) if effect.per else text

    def _amount(self, amount: Amount, cards: Search | None) -> str:
        if not amount.permil:
            return str(amount.value)
        quantity = self._quantity(amount.of, cards)
        if amount.of in _COUNTS:
            scaled = self.say("each", f"{amount.permil / 1000:g}", quantity)
        else:
            scaled = self.say("share", _percent(amount.permil), quantity)
        return self.say("sum", amount.value, scaled) if amount.value else scaled

    def _quantity(self, stat: Stat, cards: Search | None) -> str:
        return (
            self.say("number_of", self._placed(cards, 0)) if cards and stat == Stat.CARDS else self.word(stat)
        )

    def _trigger(self, trigger: Trigger, limits: list[str]) -> str:
        search = trigger.cards or Search()
        card = self.say("this_card") if search.itself else self.say("a_card", self._kind(search, 1))
        stat = "" if trigger.stat is None else self.word(trigger.stat)
        text = self.word(trigger.event).format(every=trigger.every, card=card, stat=stat)
        notes = [] if trigger.occasion == Occasion.ANY else [self.word(trigger.occasion)]
        if trigger.at_least > 1:
            notes.append(self.say("at_least", trigger.at_least))
        if trigger.every > 1 and trigger.event != Event.TURN_NUMBER:
            notes.append(self.say("every", trigger.every))
        notes += [self.say(flag) for flag in _TRIGGER_FLAGS if getattr(trigger, flag)]
        text = self._noted(text, notes + limits)
        return self.say("trigger_if", text, self.condition(trigger.condition)) if trigger.condition else text

    def _created(self, effect: Effect) -> str:
        if effect.op == Op.PLAY or effect.card in self._catalog.pools:
            return self.say("random_card")
        return self._card_name(effect.card, effect.upgrade_level)

    def _card_name(self, written: str, upgrade: int = 0) -> str:
        found = self._catalog.matching("cards", written)
        return self.say(
            "named", (self._catalog.name_of("cards", found[0]) if found else written) + "+" * upgrade
        )

    def _picked(self, search: Search) -> str:
        if search.itself:
            return self.say("this_card")
        cards = self._placed(search, 0 if search.pick == Pick.ALL else search.count)
        return self.word(search.pick).format(count=search.count, cards=cards)

    def _placed(self, search: Search, count: int) -> str:
        kind, piles = self._kind(search, count), set(search.piles) - {Pile.PLAYING}
        if not piles or len(piles) == len(Pile) - 1:
            return kind
        return self.say("in_pile", kind, self._either(map(self.word, sorted(piles))))

    def _kind(self, search: Search, count: int) -> str:
        text = self.say("card", count=count)
        filters = (search.tags, search.rarities, search.plans, search.categories)
        adjectives = [self._either(map(self.word, terms_)) for terms_ in filters if terms_]
        if search.ids:
            adjectives.append(self._either(map(self._card_name, search.ids)))
        if adjectives:
            text = self.say("kind", self.say("space").join(adjectives), text)
        if search.groups:
            text = self.say("with_group", text, self._either(map(self.word, search.groups)))
        notes = (
            [self.say("upgrade_levels", self._either(map(str, search.upgrades)))] if search.upgrades else []
        )
        if (search.min_cost, search.max_cost) != (Search.min_cost, Search.max_cost):
            notes.append(self.say("cost_range", search.min_cost, search.max_cost))
        return self._noted(text, notes)
