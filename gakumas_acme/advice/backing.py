"""What a battle gets from the run around it: the abilities that have fired, and the support cards' upgrades."""

import functools
from collections.abc import Sequence

import numpy as np

from gakumas_acme.advice.position_format import percentage
from gakumas_acme.advice.question import Support
from gakumas_acme.battle.builder import Lineup
from gakumas_acme.battle.state import SUPPORT_CAPACITY
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.run_effects import RunEffectKind
from gakumas_acme.catalog.readers.name_lists import under
from gakumas_acme.catalog.tables.run_rules import NONE
from gakumas_acme.catalog.text.describe import describe_effect
from gakumas_acme.errors import GakumasError, fold
from gakumas_acme.files.names import check_entries
from gakumas_acme.files.wording import LANGUAGES, say
from gakumas_acme.produce.handover import hand_over
from gakumas_acme.produce.state import Run


def is_ability(row: int, data: GameData) -> bool:
    """Whatever a run lets act on its battles is a row of the items, but is not in the catalogue."""
    return data.index.item_ids[row] not in data.catalog.items


def ability_rows(written: Sequence[str], data: GameData, notes: list[str]) -> list[int]:
    with under("abilities"):
        check_entries(len(written))
        found = _rows_of(written, data) if written else []
    notes += [
        say("positions.idle_ability", name) for name, rows in zip(written, found, strict=True) if not rows
    ]
    return [row for rows in found for row in rows]


def ability_name(row: int, data: GameData) -> str:
    """That of a memory's ability which does just this. The others have no name, and go by their text."""
    effects = _effects_of(row, data)
    for id_, ability in data.catalog.abilities.items():
        if [effect.battle for effect in ability.do if effect.battle] == [effects]:
            return data.catalog.label("abilities", id_)
    return _text(effects, data, "en")


def _rows_of(names: Sequence[str], data: GameData) -> list[list[int]]:
    catalog = data.catalog
    rows = {_effects_of(row, data): row for row in data.index.items.values() if is_ability(row, data)}

    @functools.cache
    def by_text(language: str) -> dict[str, int]:
        return {fold(_text(effects, data, language)): row for effects, row in rows.items()}

    def meant_by(name: str) -> list[int]:
        for language in () if catalog.matching("abilities", name) else LANGUAGES:
            if row := by_text(language).get(fold(name)):
                return [row]
        ability = catalog.abilities[catalog.find("abilities", name)]
        return [rows[effect.battle] for effect in ability.do if effect.battle]

    return list(map(meant_by, names))


def _effects_of(row: int, data: GameData) -> tuple[Effect, ...]:
    span = data.rules.items[row].effects
    return tuple(data.index.effects[span.first : span.first + span.count])


def _text(effects: tuple[Effect, ...], data: GameData, language: str) -> str:
    return " / ".join(describe_effect(effect, data.catalog, language) for effect in effects)


def support_odds(
    supports: Sequence[Support], lineup: Lineup, exam: Run | None, data: GameData, notes: list[str]
) -> list[int]:
    """Each one's chance, in thousandths, to upgrade a card that is drawn. `exam` is a scenario's, if any."""
    if len(supports) > SUPPORT_CAPACITY:
        raise GakumasError(f"`supports` holds at most {SUPPORT_CAPACITY} entries, not {len(supports)}")
    with under("supports"):
        odds = [
            _odds_of(support, lineup, exam, data) if support.chance is None else support.chance
            for support in supports
        ]
    if exam is None and any(support.support for support in supports):
        notes.append(say("positions.top_support_odds", ", ".join(map(percentage, odds))))
    return odds


def _odds_of(given: Support, lineup: Lineup, exam: Run | None, data: GameData) -> int:
    """Asks the rules of a run, with a run that holds only this support card."""
    id_ = data.catalog.find("supports", given.support)
    support = data.catalog.supports[id_]
    level = support.top_level if given.level is None else given.level
    if not 1 <= level <= support.top_level:
        raise GakumasError(f"the level of {support.name} must be from 1 to {support.top_level}, not {level}")
    run = Run.new()
    if exam is not None:
        run.scenario, run.exam, run.parameters[:] = exam.scenario, exam.exam, exam.parameters
    else:
        is_lesson = set(lineup.turns) == {(lineup.turns[0][0], 1000)}
        run.exam, run.colour = NONE if is_lesson else NONE + 1, lineup.turns[0][0]
        run.scenario = int(np.argmax(data.run_rules.scenarios["support_upgrade_parameter"]))
        run.parameters[:] = data.run_rules.scenarios[run.scenario].support_upgrade_parameter
    run.account.support_count, run.account.supports[0] = 1, data.run_index.supports[id_]
    run.support_bonuses[0][0] = sum(
        effect.value
        for skill in support.skills
        for effect in skill.do
        if skill.level <= level <= skill.until and effect.kind == RunEffectKind.SUPPORT_UPGRADE_RATE
    )
    hand_over(run, data.rules, data.run_rules, 0)
    return int(run.battle.support_odds[0])  # It stays 0 in a lesson of another colour.
