"""The text of passives and run effects, generated from the model. The words are in assets/run_phrases.yaml."""

from collections.abc import Iterator, Sequence

from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.run_effects import ANY_PARAMETER, Passive, RunEffect, RunEffectKind
from gakumas_acme.catalog.model.terms import Colour, Term
from gakumas_acme.catalog.text.describe import describe_effect, display_name, phrases_in

_SECTIONS = {
    RunEffectKind.GAIN_CARD: "cards",
    RunEffectKind.GAIN_DRINK: "drinks",
    RunEffectKind.GAIN_ITEM: "items",
}


def describe_passive(passive: Passive, catalog: Catalog, language: str = "en") -> str:
    return _RunWriter(catalog, language).passive(passive)


def describe_effects(effects: Sequence[RunEffect], catalog: Catalog, language: str = "en") -> str:
    return _RunWriter(catalog, language).effects(effects)


class _RunWriter:
    def __init__(self, catalog: Catalog, language: str) -> None:
        self._catalog, self._language = catalog, language
        self._phrases = phrases_in("run_phrases.yaml", language)

    def passive(self, passive: Passive) -> str:
        when = self._noted(self._word(passive.at), list(self._conditions(passive)))
        return self._say("passive", when, self.effects(passive.do))

    def effects(self, effects: Sequence[RunEffect]) -> str:
        return self._say("then").join(map(self._effect, effects))

    def _say(self, key: str, *parts: object) -> str:
        return self._phrases["phrase"][key].format(*parts)

    def _word(self, term: Term) -> str:
        return self._phrases[type(term).__name__.lower()][term.word]

    def _noted(self, text: str, notes: list[str]) -> str:
        return self._say("notes", text, self._say("comma").join(notes)) if notes else text

    def _cards(self, words: Sequence[str]) -> str:
        """Each word is a label or names a card."""
        labels = self._phrases["label"]
        return self._say("or").join(labels.get(word) or self._name("cards", word) for word in words)

    def _name(self, section: str, name: str) -> str:
        return self._catalog.name_of(section, self._catalog.find(section, name))

    def _conditions(self, passive: Passive) -> Iterator[str]:
        if passive.scenarios:
            yield self._say("scenarios", self._say("or").join(passive.scenarios))
        if passive.colour is not None:
            yield display_name(passive.colour, self._language)
        yield from (
            self._word(term) for term in (passive.lesson, passive.venue, passive.stage) if term is not None
        )
        if passive.card:
            yield self._cards(passive.card)
        for colour, least, most in zip(Colour, passive.parameters, passive.most_parameters, strict=True):
            yield from _bounds(display_name(colour, self._language), least, most, ANY_PARAMETER)
        lowest, highest = passive.stamina
        yield from _bounds(self._say("stamina"), lowest / 10, highest / 10, 100, "%")
        if passive.points:
            yield f"{self._say('points')} ≥ {passive.points}"
        if passive.cards:
            yield self._say("deck", self._cards(passive.counting or ["any"]), passive.cards)
        if passive.every > 1:
            yield self._say("every", passive.every)
        if passive.chance < 1000:
            yield self._say("chance", f"{passive.chance / 10:g}%")
        if passive.limit:
            yield self._say("limit", passive.limit)

    def _effect(self, effect: RunEffect) -> str:
        battle = (describe_effect(part, self._catalog, self._language) for part in effect.battle)
        text = self._word(effect.kind).format(
            count=effect.value,
            amount=f"{effect.value:+}",
            percent=f"{effect.value / 10:+g}%",
            price=f"{-effect.value / 10:+g}%",
            targets=self._cards(effect.targets or ["any"]),
            source=self._source(effect),
            battle=self._say("then").join(battle),
        )
        flags = [flag for flag in ("random", "optional", "upgraded", "offered") if getattr(effect, flag)]
        return self._noted(text, [self._say(flag) for flag in flags])

    def _source(self, effect: RunEffect) -> str:
        if effect.kind in _SECTIONS:
            return self._name(_SECTIONS[effect.kind], " ".join(effect.source))
        if effect.kind not in (RunEffectKind.CARD_REWARD, RunEffectKind.CHANGE_CARD):
            return ""
        # The first word may be the name of some odds, which the game does not show.
        names_cards = self._catalog.matching("cards", effect.source[0])
        return self._cards(effect.source if names_cards else effect.source[1:] or ["any"])


def _bounds(subject: str, least: float, most: float, top: float, unit: str = "") -> Iterator[str]:
    if least:
        yield f"{subject} ≥ {least:g}{unit}"
    if most < top:
        yield f"{subject} ≤ {most:g}{unit}"
