"""Looks up a card, item, drink, idol, support card or ability by name, and sums it up as plain data."""

import re
from collections.abc import Callable
from typing import Any

from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.text import describe
from gakumas_acme.catalog.text.run_text import describe_effects, describe_passive
from gakumas_acme.errors import GakumasError, fold, unknown_name
from gakumas_acme.files.names import complete, split_upgrade

Summary = dict[str, Any]

_AT_LEVEL = re.compile(r"(.{1,200}?) ?Lv\.? ?(\d{1,3})", re.I)


def look_up(catalog: Catalog, name: str, language: str = "en") -> list[Summary]:
    """Everything with this id, name or part of one name.

    A card has a summary for each level, unless an upgrade picks one. A support card is at its top level, unless
    the name ends in another, as in `NAME Lv40`.
    """
    if at_level := _AT_LEVEL.fullmatch(name):
        return [_support(catalog, catalog.find("supports", at_level[1]), language, int(at_level[2]))]
    choice = CardChoice(**CardChoice.from_notation(name))
    found = []
    for id_ in catalog.matching("cards", choice.id):
        picked = catalog.find_card(CardChoice(id_, choice.upgrade)).upgrade
        levels = [picked] if picked else range(len(catalog.cards[id_]))
        found += [_card(catalog, id_, level, language) for level in levels]
    for section, summarise in _SUMMARIES.items():
        found += [summarise(catalog, id_, language) for id_ in catalog.matching(section, name)]
    if found:
        return found
    sections = ("cards", *_SUMMARIES)
    for (section, id_), (its_name, _) in catalog.left_out.items():
        if section in sections and fold(choice.id) in (fold(id_), fold(its_name)):
            raise catalog.unknown(section, id_)
    what = "card, item, drink, idol, support card or ability"
    names = [its_name for section in sections for its_name in catalog.names(section)]
    stem, upgrade = split_upgrade(name)
    # Support cards' names are whole sentences, so a part is sought among them only if nothing else has it.
    short_names = [its_name for section in sections[:4] for its_name in catalog.names(section)]
    if whole := stem if stem in names else complete(what, stem, short_names) or complete(what, stem, names):
        spelt_out = whole.removesuffix("+") + "+" * upgrade if upgrade else whole
        if spelt_out != name:
            return look_up(catalog, spelt_out, language)
    ids = [id_ for section in sections for id_ in getattr(catalog, section) if name.isascii()]
    raise unknown_name(what, name, names + ids)


def _heading(kind: str, id_: str, entry: Any, *terms: str) -> Summary:
    return {"kind": kind, "id": id_, "name": entry.name} | {term: getattr(entry, term).word for term in terms}


def _card(catalog: Catalog, id_: str, upgrade: int, language: str) -> Summary:
    card = catalog.cards[id_][upgrade]
    options = [
        {
            "position": position,
            "id": option,
            "levels": [
                {"price": level.price, "text": describe.describe_customisation(level, catalog, language)}
                for level in catalog.customisations[option]
            ],
        }
        for position, option in enumerate(card.customisations if card.customisation_steps else (), start=1)
    ]
    return _heading("card", id_, card, "plan", "rarity", "category") | {
        "name": card.name + "+" * upgrade,
        "upgrade": upgrade,
        "text": [
            describe.describe_cost(card.cost, catalog, language),
            *describe.describe_card(card, catalog, language),
        ],
        "customisation_steps": card.customisation_steps,
        "customisations": options,
    }


def _item(catalog: Catalog, id_: str, language: str) -> Summary:
    item = catalog.items[id_]
    text = describe.describe_item(item, catalog, language)
    text += [describe_passive(passive, catalog, language) for passive in item.passives]
    return _heading("item", id_, item, "plan", "rarity") | {"text": text}


def _drink(catalog: Catalog, id_: str, language: str) -> Summary:
    drink = catalog.drinks[id_]
    return _heading("drink", id_, drink, "plan", "rarity") | {
        "text": describe.describe_drink(drink, catalog, language)
    }


def _idol(catalog: Catalog, id_: str, language: str) -> Summary:
    idol = catalog.idols[id_]
    card = _card(catalog, catalog.find("cards", idol.card), 0, language)
    item = _item(catalog, catalog.find("items", idol.item), language)
    second = (
        [_card(catalog, catalog.find("cards", idol.second_card), 0, language)] if idol.second_card else []
    )
    text = [
        f"Stamina {idol.stamina}",
        "Vocal {}, dance {}, visual {}".format(*idol.parameters),
        "Growth: vocal {:g}%, dance {:g}%, visual {:g}%".format(*(permil / 10 for permil in idol.growth)),
        f"Exams weigh {', then '.join(colour.word for colour in idol.colours)}",
        *(
            f"Signature {own['kind']} {own['name']}: {'; '.join(own['text'])}"
            for own in (card, *second, item)
        ),
        f"Scenarios: {', '.join(idol.syllabuses)}",
    ]
    return _heading("idol", id_, idol, "style", "rarity") | {
        "card": card["id"],
        "item": item["id"],
        "text": text,
    }


def _support(catalog: Catalog, id_: str, language: str, level: int | None = None) -> Summary:
    support, phrases = catalog.supports[id_], describe.phrases_in("run_phrases.yaml", language)["phrase"]
    level = support.top_level if level is None else level
    if not 1 <= level <= support.top_level:
        raise GakumasError(f"{support.name} has levels 1 to {support.top_level}, not {level}")
    colour = phrases["assist"] if support.colour is None else describe.display_name(support.colour, language)
    skills = [skill for skill in support.skills if skill.level <= level <= skill.until]
    text = [
        phrases["support"].format(colour, level, support.top_level),
        *(describe_passive(skill, catalog, language) for skill in skills),
        *(
            phrases["event"].format(number, event.level, describe_effects(event.do, catalog, language))
            for number, event in enumerate(support.events, start=1)
        ),
    ]
    return _heading("support", id_, support, "plan", "rarity") | {
        "colour": None if support.colour is None else support.colour.word,
        "level": level,
        "top_level": support.top_level,
        "text": text,
    }


def _ability(catalog: Catalog, id_: str, language: str) -> Summary:
    ability, phrases = catalog.abilities[id_], describe.phrases_in("run_phrases.yaml", language)["phrase"]
    text = [describe_passive(ability, catalog, language)]
    text += [phrases["scenarios"].format(ability.family)] if ability.family else []
    text += [] if ability.stacks else [phrases["does_not_stack"]]
    return _heading("ability", id_, ability, "plan") | {"name": ability.name or id_, "text": text}


_SUMMARIES: dict[str, Callable[[Catalog, str, str], Summary]] = {
    "items": _item,
    "drinks": _drink,
    "idols": _idol,
    "supports": _support,
    "abilities": _ability,
}
