"""Compiles a catalogue's idols, supports and scenarios to `RunRules`, and keeps the way back to their ids."""

import dataclasses
from collections.abc import Sequence
from typing import Any

from gakumas_acme.catalog.compile.facts import Fit, ServerFacts, read_facts
from gakumas_acme.catalog.compile.rules import Compiler, blaming
from gakumas_acme.catalog.compile.run_builder import RunBuilder, suits, write
from gakumas_acme.catalog.compile.scenarios import Needs, ScenarioWriter
from gakumas_acme.catalog.model.run import (
    SCENARIOS,
    Exam,
    Idol,
    Mechanic,
    Producer,
    Support,
    Syllabus,
    has_mechanic,
    plan_of,
    stages_of,
)
from gakumas_acme.catalog.model.run_effects import (
    ANY_LEVEL,
    LessonKind,
    Passive,
    Phase,
    RunEffectKind,
    Stage,
    Style,
)
from gakumas_acme.catalog.model.terms import Colour, Rarity
from gakumas_acme.catalog.tables.run_rules import MOST_LESSON_TIERS, NONE, STAR_CURVE_POINTS
from gakumas_acme.errors import GakumasError, choose

_NOT_OFFERED = "the data has no exams for her there"
# An account counts the stories of First Star and N.I.A even for an idol who gains nothing from them.
_LEAST_TOP_TRUE_ENDS = 2


@dataclasses.dataclass
class RunIndex:
    """Rows by id.

    Attributes:
        challenges: By the id of the slot's list, and then by the item's.
        unplayable: Why an idol cannot play a scenario, by (idol, scenario).
    """

    idols: dict[str, int] = dataclasses.field(default_factory=dict)
    supports: dict[str, int] = dataclasses.field(default_factory=dict)
    abilities: dict[str, int] = dataclasses.field(default_factory=dict)
    challenges: dict[str, dict[str, int]] = dataclasses.field(default_factory=dict)
    unplayable: dict[tuple[str, str], str] = dataclasses.field(default_factory=dict)

    @property
    def lost(self) -> dict[tuple[str, str], str]:
        """Of `unplayable`, the pairs that the data does offer. The game opens a new scenario to few idols."""
        return {pair: reason for pair, reason in self.unplayable.items() if reason != _NOT_OFFERED}


def compile_run_rules(compiler: Compiler) -> tuple[Any, RunIndex]:
    """Returns an array of one `RunRules`. It adds battle effects, so call it before `compiler.finish`."""
    run_rules = _RunCompiler(compiler)
    return run_rules.builder.array, run_rules.index


class _RunCompiler:
    def __init__(self, compiler: Compiler) -> None:
        self._catalog = catalog = compiler.catalog
        self._facts = read_facts(catalog)
        self._shared_facts = self._facts[SCENARIOS[0]]
        self.builder, self.index = RunBuilder(compiler, self._shared_facts), RunIndex()
        self._known: dict[Any, Any] = {}
        self._pools: list[str] = []
        self._needs: dict[str, Needs] = {}
        self._events: dict[str, list[list[int]]] = {}
        for section, add in {
            "producer": self._add_producer,
            "events": self._add_events,
            "abilities": self._add_ability,
            "challenges": self._add_challenges,
            "supports": self._add_support,
            "scenarios": self._add_scenario,
            "idols": self._add_idol,
        }.items():
            # Sorted, so that a seed plays the same game whatever the order of a pack's files.
            for id_, entry in sorted(getattr(catalog, section).items()):
                with blaming(section, id_):
                    add(id_, entry)  # type: ignore[operator]
        self._write_draws()

    def _add_producer(self, id_: str, producer: Producer) -> None:
        choose("entry", id_, ["levels"])
        for conversion in producer.conversions:
            for card in (conversion.card, conversion.replaces):
                self._catalog.find("cards", card)
        skills = self.builder.passives(producer.skills)
        write(self.builder.run_rules, top_producer_level=producer.top_level, producer_skills=skills)

    def _add_events(self, id_: str, events: Any) -> None:
        self._events[id_] = [self.builder.events(event) for event in events]

    def _add_ability(self, id_: str, ability: Passive) -> None:
        self.index.abilities[id_] = self.builder.passive(ability)

    def _add_challenges(self, id_: str, challenges: Any) -> None:
        self.index.challenges[id_] = {
            self._catalog.find("items", challenge.item): self.builder.add_once(
                "challenges",
                item_row=self.builder.row_of("items", challenge.item),
                perfect_bonus=challenge.perfect_bonus,
                audition_growth=challenge.audition_growth,
            )
            for challenge in challenges
        }

    def _add_support(self, id_: str, support: Support) -> None:
        chances = self._shared_facts.support_event_chances
        if len(support.events) > len(chances):
            raise GakumasError(f"support_event_chances covers only {len(chances)} events")
        phases = [Phase.FIRST_SUPPORT_EVENT] + [Phase.LATER_SUPPORT_EVENT] * len(chances)
        events = [
            Passive(event.do, phase, chance=chance, limit=1, level=event.level)
            for event, phase, chance in zip(support.events, phases, chances, strict=False)
        ]
        effects = self.builder.run_rules.effects
        gifts = {
            effect.kind: effects[self.builder.effect(effect)].source
            for event in events[:1]
            for effect in event.do
        }
        self.index.supports[id_] = self.builder.add(
            "supports",
            **{name: getattr(support, name) for name in ("colour", "top_level", "upgrade_permil")},
            top_upgrade_bonus=_total(support.skills, support.top_level, RunEffectKind.SUPPORT_UPGRADE_RATE),
            passives=self.builder.passives([*support.skills, *events]),
            gift_card=gifts.get(RunEffectKind.GAIN_CARD),
            gift_item=gifts.get(RunEffectKind.GAIN_ITEM),
        )

    def _add_scenario(self, id_: str, entry: Any) -> None:
        name = choose("scenario", id_, SCENARIOS)
        self._catalog.find("producer", "levels")
        self._needs[name] = ScenarioWriter(self.builder, name, self._facts[name], self._pools).needs

    def _add_idol(self, id_: str, idol: Idol) -> None:
        builder = self.builder
        copied = (
            "style",
            "colours",
            "parameters",
            "growth",
            "stamina",
            "top_rank",
            "top_potential",
            "top_affection",
            "upgraded_card_rank",
            "upgraded_second_card_rank",
            "upgraded_item_potential",
            "ranked_item_rank",
        )
        ladders = ("training", "potential", "affection", "true_ends", "growth_events", "prima_stella")
        first_items = (idol.item, idol.upgraded_item)
        self.index.idols[id_] = builder.add(
            "idols",
            **{name: getattr(idol, name) for name in copied},
            **{name: builder.passives(getattr(idol, name)) for name in ladders},
            top_exam_bonus=_total(idol.affection, idol.top_affection, RunEffectKind.EXAM_SCORE_BONUS),
            signature_card=builder.row_of("cards", idol.card),
            second_card=idol.second_card and builder.row_of("cards", idol.second_card),
            items=[
                [builder.row_of("items", item) for item in pair]
                for pair in (first_items, idol.ranked_items or first_items)
            ],
            top_true_ends=max([_LEAST_TOP_TRUE_ENDS, *(passive.level for passive in idol.true_ends)]),
            extra_drink_affection=_first_level_with(idol.affection, RunEffectKind.DRINK_SLOTS),
            pools=[builder.rows(row for _, row in self._own_events(pool, idol)) for pool in self._pools],
        )
        row = builder.run_rules.idols[self.index.idols[id_]]
        for number, scenario in enumerate(SCENARIOS):
            if obstacle := self._obstacle(id_, idol, scenario):
                self.index.unplayable[id_, scenario] = obstacle
            else:
                self._write_syllabus(row.syllabuses[number], scenario, idol.syllabuses[scenario])

    def _obstacle(self, id_: str, idol: Idol, scenario: str) -> str | None:
        """Why the idol cannot play the scenario, if she cannot."""
        left_out = self._catalog.left_out
        if scenario not in self._needs or scenario not in idol.syllabuses:
            cause = left_out.get(("scenarios", scenario)) or left_out.get(("idols", f"{id_}/{scenario}"))
            return cause[1] if cause else _NOT_OFFERED
        needs = self._needs[scenario]
        for pool in sorted(needs.pools):
            places = [place for place, _ in self._own_events(pool, idol)]
            if not places:
                problem = f"the pool {pool} has no event for her"
            elif pool in needs.reward_pools and places != list(range(1, len(places) + 1)):
                problem = f"the pool {pool} needs one event for each place from 1, and has places {places}"
            else:
                continue
            causes = [
                why for (section, _), (name, why) in left_out.items() if (section, name) == ("events", pool)
            ]
            return ": ".join([problem, *causes[:1]])
        return None

    def _own_events(self, pool: str, idol: Idol) -> list[tuple[int, int]]:
        """The place and the row of each event of the pool that can happen to the idol, in that order."""
        key = ("pool", pool, idol.character, plan_of(idol.style))
        if key not in self._known:
            own = sorted(
                (event.place, rows)
                for event, rows in zip(self._catalog.events[pool], self._events[pool], strict=True)
                if event.character in (None, idol.character) and suits(event.plan, idol.style)
            )
            self._known[key] = [(place, row) for place, rows in own for row in rows]
        return self._known[key]

    def _gimmicks(self, name: str | None, syllabus: Syllabus) -> int:
        return self.builder.row_of("gimmicks", name.replace("{theme}", syllabus.theme)) if name else 0

    def _write_syllabus(self, row: Any, scenario: str, syllabus: Syllabus) -> None:
        catalog, needs = self._catalog, self._needs[scenario]
        exams = catalog.exams[catalog.find("exams", syllabus.exams)]
        for stage in needs.stages:
            tiers = sorted((exam for exam in exams if exam.stage == stage), key=lambda exam: exam.tier)
            if not tiers or tiers[0].votes or tiers[0].affection > 1:
                raise GakumasError(f"{syllabus.exams} has no {stage.word} exam that is open to everyone")
            row.exams[stage] = self.builder.rows(
                self._exam(exam, tiers, scenario, syllabus) for exam in tiers
            )
        row.lessons[:] = NONE
        for lesson in catalog.lessons[catalog.find("lessons", syllabus.lessons)] if syllabus.lessons else ():
            if not 0 < lesson.tier < MOST_LESSON_TIERS:
                raise GakumasError(f"the tiers of {syllabus.lessons} run from 1 to {MOST_LESSON_TIERS - 1}")
            goals = {name: getattr(lesson, name) for name in ("kind", "turns", "clear", "perfect")}
            gimmicks = self._gimmicks(lesson.gimmicks, syllabus)
            row.lessons[lesson.kind][lesson.tier] = self.builder.add_once(
                "lessons", **goals, gimmicks=gimmicks
            )
        for kind, tier in sorted(needs.lessons):
            if row.lessons[kind][tier] == NONE:
                raise GakumasError(f"{scenario} needs a {LessonKind(kind).word} lesson of tier {tier}")
        slots = [self.index.challenges[catalog.find("challenges", name)] for name in syllabus.challenges]
        write(row, challenges=[self.builder.rows(slot.values()) for slot in slots])

    def _exam(self, exam: Exam, tiers: Sequence[Exam], scenario: str, syllabus: Syllabus) -> int:
        return self.builder.add_once(
            "exams",
            **{
                name: getattr(exam, name)
                for name in ("tier", "turns", "criteria", "passing_place", "base_score", "cap")
            },
            curve_points=len(exam.curve),
            curve=list(exam.curve),
            rival_count=len(exam.rivals),
            rivals=list(exam.rivals),
            votes_needed=exam.votes,
            vote_baseline=exam.vote_baseline,
            star_curve=_star_curve(exam, scenario, self._facts[scenario]),
            affection_needed=exam.affection,
            gimmicks=self._gimmicks(exam.gimmicks, syllabus),
            **self._fits(exam, tiers, self._facts[scenario]),
        )

    def _fits(self, exam: Exam, tiers: Sequence[Exam], facts: ServerFacts) -> dict[str, Any]:
        """An audition without a fit takes that of the nearest tier, stretched by the ratio of base scores."""
        by_tier = {fits.tier: fits for fits in getattr(facts, f"{Stage(exam.stage).word}_fits")}
        fitted = [other for other in tiers if other.tier in by_tier]
        if by_tier and not fitted:
            raise GakumasError(f"{Stage(exam.stage).word}_fits names none of the audition's tiers")
        if not fitted:
            return {"fits": NONE, "fit_stretch": 1.0, "fit_scale": 1.0}
        nearest = min(fitted, key=lambda other: abs(other.tier - exam.tier))
        fits, is_peaked = by_tier[nearest.tier], 2 * exam.criteria[0] > 3 * exam.criteria[1]
        parameters = fits.peaked_parameters if is_peaked and fits.peaked_parameters else fits.parameters
        if (fits, is_peaked) not in self._known:
            row = self._known[fits, is_peaked] = self.builder.add("fits")
            written = self.builder.run_rules.fits[row]
            for target, fit in zip(
                (written.votes, *written.parameters), (fits.votes, *parameters), strict=True
            ):
                _write_fit(target, fit)
        return {
            "fits": self._known[fits, is_peaked],
            "fit_stretch": exam.base_score / nearest.base_score,
            "fit_scale": (facts.lower_tier_permil / 1000) ** max(0, nearest.tier - exam.tier),
        }

    def _write_draws(self) -> None:
        builder, index = self.builder, self.index
        for number, scenario in enumerate(SCENARIOS):
            able = [row for id_, row in index.idols.items() if (id_, scenario) not in index.unplayable]
            write(builder.run_rules.scenarios[number], idols=builder.rows(able))
        with blaming("facts", "card_odds"):
            write(
                builder.run_rules,
                ordinary_cards=builder.card_offer(["middle"]),
                style_cards=builder.card_offer(["present", "own_style"]),
                rare_cards=builder.card_offer(["ssr"]),
                ordinary_drinks=builder.drink_offer("any"),
            )
        # Players mostly bring SSR cards, so a drawn account does too.
        weights = {Rarity.SSR: 6, Rarity.SR: 2}
        for style in Style:
            for column, colour in enumerate((*Colour, None)):
                builder.run_rules.supports_by_style[style][column] = builder.rows(
                    index.supports[id_]
                    for id_, support in sorted(self._catalog.supports.items())
                    if support.colour == colour and suits(support.plan, style)
                    for _ in range(weights.get(support.rarity, 1))
                )


def _total(passives: Sequence[Passive], level: int, kind: RunEffectKind) -> int:
    held = [passive for passive in passives if passive.level <= level <= passive.until]
    return sum(effect.value for passive in held for effect in passive.do if effect.kind == kind)


def _first_level_with(passives: Sequence[Passive], kind: RunEffectKind) -> int:
    levels = (passive.level for passive in passives for effect in passive.do if effect.kind == kind)
    return min(levels, default=ANY_LEVEL)


def _star_curve(exam: Exam, scenario: str, facts: ServerFacts) -> list[tuple[int, int]]:
    """The factor on the multipliers with no star power, at the baseline, and where it stops growing."""
    if not exam.star_baseline:
        return [(0, 1000)] * STAR_CURVE_POINTS
    if not has_mechanic(scenario, Mechanic.STAR_POWER):
        raise GakumasError(f"an exam has a star_baseline, and {scenario} has no star power")
    width = facts.star_widths[stages_of(scenario).index(exam.stage)]
    return list(zip((0, exam.star_baseline, exam.star_baseline + width), facts.star_factors, strict=True))


def _write_fit(row: Any, fit: Fit) -> None:
    write(row, line_count=len(fit.lines), lines=list(fit.lines), most=fit.most)
