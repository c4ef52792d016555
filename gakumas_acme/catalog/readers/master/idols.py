"""Reads what an account holds: idol cards, support cards and the abilities of memories."""

import collections
import itertools
import re
from collections.abc import Iterable, Iterator
from typing import Any

from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.entry import replace
from gakumas_acme.catalog.model.run import (
    Ability,
    Conversion,
    Idol,
    Producer,
    Support,
    SupportEvent,
    Syllabus,
)
from gakumas_acme.catalog.model.run_effects import ANY_LEVEL, Passive, Phase, RunEffect, RunEffectKind
from gakumas_acme.catalog.model.terms import Op
from gakumas_acme.catalog.readers.master import names
from gakumas_acme.catalog.readers.master.events import story_effects
from gakumas_acme.catalog.readers.master.rows import Row, Tables, Unsupported, fill, require
from gakumas_acme.catalog.readers.master.run_effects import COLOURS, FAMILIES, STYLES, RunEffects, skill_row
from gakumas_acme.catalog.readers.master.scenarios import ranked_colours, scenario_of

# The columns in which ranks, potential and true ends give their bonuses.
_BONUS_FIELDS = {
    **{f"produce{word}": RunEffectKind(RunEffectKind.VOCAL + colour) for word, colour in COLOURS.items()},
    **{
        f"produce{word}GrowthRatePermil": RunEffectKind(RunEffectKind.VOCAL_GROWTH + colour)
        for word, colour in COLOURS.items()
    },
    "produceStamina": RunEffectKind.MAX_STAMINA,
}
_PARAMETERS, _GROWTH = list(_BONUS_FIELDS)[:3], list(_BONUS_FIELDS)[3:6]
_STEPS = {
    "ProduceVoDaVi": _PARAMETERS,
    "ProduceVoDaViGrowthRatePermil": _GROWTH,
    **{word: [] for word in ("ProduceStamina", "ProduceSkill", "InitialProduceItemChange")},
    **{word: [] for word in ("ProduceCardUpgrade", "SecondProduceCardUpgrade", "ProduceItemUpgrade")},
}
_UNLOCKS = {
    **dict.fromkeys(
        ("ProduceCard", "ProduceDrink", "ProduceCardConversion")
    ),  # Their own rows give the level.
    "ShopProduceCardUpgrade": RunEffectKind.SHOP_UPGRADES,
    "ShopProduceCardDelete": RunEffectKind.SHOP_REMOVALS,
    "ProduceCardSelectRerollCount": RunEffectKind.REROLLS,
    "ProduceCardExcludeCount": RunEffectKind.EXCLUSIONS,
}


def fill_accounts(catalog: Catalog, tables: Tables, reader: RunEffects) -> None:
    accounts = _Accounts(catalog, tables, reader)
    fill(
        catalog,
        "producer",
        [("levels", tables.rows("ProducerLevel"))],
        lambda rows: _producer(catalog, tables, rows),
    )
    fill(catalog, "idols", tables.by_id("IdolCard").items(), lambda rows: accounts.idol(rows[0]))
    fill(catalog, "supports", tables.by_id("SupportCard").items(), lambda rows: accounts.support(rows[0]))
    fill(catalog, "abilities", tables.by_id("MemoryAbility").items(), lambda rows: accounts.ability(rows[-1]))


def _producer(catalog: Catalog, tables: Tables, levels: list[Row]) -> Producer:
    skills = [skill for row in levels for skill in row.sparing(f"level {row.peek('level')}", _unlocks, row)]
    conversions = [
        conversion
        for row in tables.rows("ProduceCardConversion")
        for conversion in row.sparing(row.peek("afterProduceCardId"), _conversion, catalog, row)
    ]
    return Producer(max(row.peek("level") for row in levels), tuple(skills), tuple(conversions))


def _unlocks(level: Row) -> Iterator[Passive]:
    def unlocked(unlock: Row) -> Iterator[Passive]:
        kind, quantity = unlock.term("type", _UNLOCKS), unlock["quantity"]
        if kind:
            yield Passive((RunEffect(kind, quantity or 1),), level=level["level"])

    for unlock in level["unlockTargets"]:
        yield from level.sparing(f"level {level['level']}", unlocked, unlock)


def _conversion(catalog: Catalog, row: Row) -> Iterator[Conversion]:
    card, replaces = (
        require(catalog, "cards", row[f"{end}ProduceCardId"], row) for end in ("after", "before")
    )
    if not (level := re.search(r"producer_level-(\d+)", row["conditionSetId"])):
        raise row.unsupported("a conversion whose condition is not known")
    yield Conversion(card, replaces, int(level[1]))


def _rank(row: Row, field: str = "rank") -> int:
    return int(row.peek(field).rpartition("_")[2])


def _grouped(rows: Iterable[Row], field: str) -> dict[str, list[Row]]:
    groups = collections.defaultdict(list)
    for row in rows:
        groups[row.peek(field)].append(row)
    return groups


def _bonuses(row: Row, fields: Iterable[str]) -> tuple[RunEffect, ...]:
    return tuple(RunEffect(_BONUS_FIELDS[field], row[field]) for field in fields if row[field])


def _steps(ladder: str, rows: list[Row]) -> tuple[Passive, ...]:
    """The flat bonuses of ranks or of potential, which add up."""
    return tuple(passive for row in rows for passive in row.sparing(f"{ladder} {_rank(row)}", _step, row))


def _step(row: Row) -> list[Passive]:
    with row.reading():
        effects = _bonuses(row, itertools.chain(*row.terms("effectTypes", _STEPS)))
        if "ProduceStamina" in row.words("effectTypes"):
            effects += (RunEffect(RunEffectKind.MAX_STAMINA, row["effectValue"]),)
    return [Passive(effects, level=_rank(row))] if effects else []


def _true_end(row: Row) -> list[Passive]:
    level = row.term("produceType", {word: number for number, word in enumerate(FAMILIES, start=1)})
    return [Passive(_bonuses(row, _BONUS_FIELDS), level=level)]


def _first_rank_with(rows: list[Row], word: str) -> int:
    return min((_rank(row) for row in rows if word in row.peek_words("effectTypes")), default=ANY_LEVEL)


def _name_of(ability: Passive) -> str:
    """Abilities have no names in the game. Ours read like `vocal 25` or `genki 4 dance sp lesson_start 55%`."""
    effect = ability.do[0]
    what = f"{effect.kind.word} {effect.value}"
    for inner in (inner for enchant in effect.battle for inner in enchant.do[:1]):
        is_gain = inner.op == Op.GAIN
        what = f"{inner.stat.word} {inner.amount.value}" if is_gain else (inner.stance or inner.op).word
    when = [
        term.word
        for term in (ability.colour, ability.lesson, ability.stage, ability.at or None)
        if term is not None
    ]
    return " ".join([what, *when, *([f"{ability.chance / 10:g}%"] if ability.chance < 1000 else [])])


class _Accounts:
    def __init__(self, catalog: Catalog, tables: Tables, reader: RunEffects) -> None:
        self._catalog, self._tables, self._reader = catalog, tables, reader
        self._affection = _grouped(tables.rows("CharacterDearnessLevel"), "characterId")
        self._growth_events = _grouped(tables.rows("ProduceEventCharacterGrowth"), "characterId")
        self._support_events = _grouped(tables.rows("ProduceEventSupportCard"), "supportCardId")
        kinds = (*COLOURS, "Assist")
        skills = (row for kind in kinds for row in tables.rows(f"SupportCardProduceSkillLevel{kind}"))
        self._support_skills = _grouped(skills, "supportCardId")
        self._levelled: dict[tuple[str, int, int, int], list[Passive]] = {}

    def idol(self, row: Row) -> Idol:
        with row.reading():
            character = row.follow("Character", row["characterId"])[0]
            ranks = row.follow("IdolCardLevelLimitStatusUp", row["idolCardLevelLimitStatusUpId"])
            potential = row.follow("IdolCardPotential", row["idolCardPotentialId"])
            exams = row.follow("ProduceStepAuditionDifficulty", row["produceStepAuditionDifficultyId"])
            colours: Any = ranked_colours(exams[0])
            true_ends = character.follow("CharacterTrueEndBonus", character["characterTrueEndBonusId"])
            affection = self._affection[character.id]
            parameters: Any = tuple(row[field] for field in _PARAMETERS)
            growth: Any = tuple(row[field] for field in _GROWTH)
            return Idol(
                name=f"{row['name']} {character['lastName']}{character['firstName']}",
                character=character.id,
                rarity=row.term("rarity", names.RARITIES),
                style=row.term("examEffectType", STYLES),
                colours=colours,
                parameters=parameters,
                growth=growth,
                stamina=row["produceStamina"],
                card=require(self._catalog, "cards", row["produceCardId"], row),
                item=require(self._catalog, "items", row["beforeProduceItemId"], row),
                upgraded_item=require(self._catalog, "items", row["afterProduceItemId"], row),
                syllabuses=self._syllabuses(row, exams),
                upgraded_card_rank=_first_rank_with(ranks, "ProduceCardUpgrade"),
                upgraded_item_potential=_first_rank_with(potential, "InitialProduceItemChange"),
                **self._later_signatures(row, ranks),
                top_rank=_rank(row, "maxIdolCardLevelLimitRank"),
                top_potential=max(map(_rank, potential)),
                top_affection=max((level.peek("dearnessLevel") for level in affection), default=1),
                training=_steps("rank", ranks) + self._ranked_skills(row, "LevelLimit", "rank"),
                potential=_steps("potential", potential) + self._ranked_skills(row, "Potential", "potential"),
                affection=tuple(self._affection_skills(affection)),
                true_ends=tuple(
                    bonus for end in true_ends for bonus in row.sparing("true end", _true_end, end)
                ),
                growth_events=tuple(
                    passive
                    for event in self._growth_events[character.id]
                    for passive in row.sparing(
                        f"growth event {event.peek('number')}", self._growth_event, event
                    )
                ),
                prima_stella=row.sparing("Prima Stella", self._prima_stella, row),
            )

    def _later_signatures(self, idol: Row, ranks: list[Row]) -> dict[str, Any]:
        """The fields of `Idol` for a second signature card, and for the item that a late rank brings."""
        fields: dict[str, Any] = {}
        if card := idol.get("secondProduceCardId"):
            fields["second_card"] = require(self._catalog, "cards", card, idol)
            fields["upgraded_second_card_rank"] = _first_rank_with(ranks, "SecondProduceCardUpgrade")
        # No live row had set these. As in the fields for her first item, the words refer to her potential.
        items = {when: idol.get(f"{when}LevelLimitProduceItemId") for when in ("before", "after")}
        ids = (id_ or idol[f"{when}ProduceItemId"] for when, id_ in items.items())
        rank = _first_rank_with(ranks, "ProduceItemUpgrade")
        if any(items.values()) and (
            usable := idol.sparing(
                f"rank {rank}", lambda: [require(self._catalog, "items", i, idol) for i in ids]
            )
        ):
            fields.update(ranked_items=usable, ranked_item_rank=rank)
        return fields

    def _prima_stella(self, idol: Row) -> tuple[Passive, ...]:
        id_ = idol.get("idolCardPrimaStellaProduceSkillId")
        return tuple(
            passive
            for row in (idol.follow("IdolCardPrimaStellaProduceSkill", id_) if id_ else ())
            for passive in self._reader.skill(row, row["produceSkillId"], row["produceSkillLevel"])
        )

    def _syllabuses(self, idol: Row, exams: list[Row]) -> dict[str, Syllabus]:
        """The idol's theme, which names her lessons, appears only in the ids of her exams' gimmicks."""
        gimmicks = " ".join(exam.peek("produceExamGimmickEffectGroupId") for exam in exams)
        theme = "".join(re.findall(r"produce-001-(exam_\w+)-audition", gimmicks)[:1])
        legend_theme = "".join(re.findall(r"produce_006_final-(\w+)", gimmicks)[:1])
        lessons = {
            "first_star_regular": f"produce-001-{theme}",
            "first_star_pro": f"produce-002-{theme}",
            "first_star_master": f"produce-002-{theme}",
            "first_star_legend": f"produce_006-{legend_theme}",
        }
        slots = sorted(
            idol.follow("ProduceChallengeSlot", idol["produceChallengeSlotId"]),
            key=lambda r: r.peek("number"),
        )
        syllabuses = {}
        for scenario in self._catalog.scenarios:
            series, course = f"{exams[0].id}/{scenario}", lessons.get(scenario)
            groups = [
                s["produceItemChallengeGroupId"]
                for s in slots
                if scenario_of(s.peek("produceId")) == scenario
            ]
            own = [exam for exam in exams if scenario_of(exam.peek("produceId")) == scenario]
            try:
                if any(ranked_colours(exam) != ranked_colours(exams[0]) for exam in own):
                    raise idol.unsupported("exams that rank the colours differently")
                if own:
                    syllabuses[scenario] = Syllabus(
                        require(self._catalog, "exams", series, idol),
                        course and require(self._catalog, "lessons", course, idol),
                        challenges=tuple(require(self._catalog, "challenges", id_, idol) for id_ in groups),
                    )
            except Unsupported as reason:
                self._catalog.left_out["idols", f"{idol.id}/{scenario}"] = (
                    f"{idol['name']}/{scenario}",
                    str(reason),
                )
        return syllabuses

    def _growth_event(self, row: Row) -> list[Passive]:
        with row.reading():
            least = (row["vocal"], row["dance"], row["visual"])
            effects = story_effects(self._reader, row)
            return [Passive(effects, Phase.WEEK_END, parameters=least, limit=1, level=row["number"])]

    def _affection_skills(self, levels: list[Row]) -> Iterator[Passive]:
        """Each row lists all the skills of its level, which hold until the next row that can be read."""

        def listed(row: Row) -> Iterator[tuple[int, Row, list[tuple[str, int]]]]:
            yield row["dearnessLevel"], row, [(skill["id"], skill["level"]) for skill in row["produceSkills"]]

        steps = [
            step
            for row in levels
            for step in row.sparing(f"affection {row.peek('dearnessLevel')}", listed, row)
        ]
        steps.sort(key=lambda step: step[0])
        top = max(row.peek("dearnessLevel") for row in levels)
        ends = [level - 1 for level, *_ in steps[1:]] + [top]
        for (level, row, skills), until in zip(steps, ends, strict=False):
            for id_, skill_level in skills:
                read = row.sparing(f"affection {level}", self._skill, row, id_, skill_level, level, until)
                # A run starts once, so the limit of 1 that newer data gives these skills is no change to report.
                yield from (
                    replace(skill, limit=0) if skill.at == Phase.RUN_START else skill for skill in read
                )

    def _ranked_skills(self, idol: Row, table: str, ladder: str) -> tuple[Passive, ...]:
        rows = idol.follow(f"IdolCard{table}ProduceSkill", idol[f"idolCard{table}ProduceSkillId"])
        return self._skill_ladder(ladder, [(_rank(row), row) for row in rows])

    def _skill_ladder(self, ladder: str, steps: list[tuple[int, Row]]) -> tuple[Passive, ...]:
        """Each row holds from its own level until the next usable row of the same skill replaces it."""
        passives: list[Passive] = []
        next_levels: dict[str, int] = {}

        def step(level: int, row: Row) -> list[Passive]:
            until = next_levels.get(row["produceSkillId"], ANY_LEVEL + 1) - 1
            return self._skill(row, row["produceSkillId"], row["produceSkillLevel"], level, until)

        for level, row in sorted(steps, key=lambda step: (step[1].peek("order"), step[0]), reverse=True):
            if usable := row.sparing(f"{ladder} {level}", step, level, row):
                passives += usable
                next_levels[row.peek("produceSkillId")] = level
        return tuple(reversed(passives))

    def _skill(self, parent: Row, id_: str, skill_level: int, level: int, until: int) -> list[Passive]:
        key = (id_, skill_level, level, until)
        if key not in self._levelled:
            passives = self._reader.skill(parent, id_, skill_level)
            self._levelled[key] = [replace(passive, level=level, until=until) for passive in passives]
        return self._levelled[key]

    def support(self, row: Row) -> Support:
        with row.reading():
            if row["upgradeProduceCardSearchId"] != "p_card_search-hand":
                raise row.unsupported("upgrades for some cards only")
            events = sorted(self._support_events[row.id], key=lambda event: event.peek("number"))
            return Support(
                name=str(row["name"]),
                rarity=row.term("rarity", names.RARITIES),
                top_level=max(
                    level["level"] for level in row.follow("SupportCardLevel", row["supportCardLevelId"])
                ),
                upgrade_permil=row["produceCardUpgradePermil"],
                colour=row.term("produceCardUpgradeLessonParameterType", {"": None, **COLOURS}),
                plan=row.term("planType", names.PLANS),
                skills=self._skill_ladder(
                    "level", [(r.peek("supportCardLevel"), r) for r in self._support_skills[row.id]]
                ),
                events=tuple(
                    SupportEvent(
                        event.peek("supportCardLevel"),
                        row.sparing(f"event {event.peek('number')}", story_effects, self._reader, event),
                    )
                    for event in events
                ),
            )

    def ability(self, row: Row) -> Ability:
        with row.reading():
            passive, *more = self._reader.skill(row, row["skillId"], row["level"])
            if more:
                raise row.unsupported("an ability with several triggers")
            groups = [row.follow("ProduceGroup", id_)[0] for id_ in row["produceGroupIds"]]
            families = [FAMILIES[group.word("type")] for group in groups if group.word("type") in FAMILIES]
            if groups and not families:
                raise row.unsupported("an ability for an unknown scenario")
            plan = skill_row(row, row["skillId"], row["level"]).term("planType", names.PLANS)
            if len(families) > 1 and len(groups) < len(self._tables.rows("ProduceGroup")):
                passive = replace(passive, scenarios=passive.scenarios or tuple(families))
            return Ability(
                **vars(passive),
                stacks=not row.get("isUniqueActivation"),
                name=_name_of(passive),
                plan=plan,
                family=families[0] if len(families) == 1 else None,
            )
