"""Writes a scenario's row of `RunRules` from its entry and the server's facts."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gakumas_acme.catalog.compile.facts import ServerFacts
from gakumas_acme.catalog.compile.run_builder import Rows, RunBuilder, suits, write
from gakumas_acme.catalog.model.quantities import plain
from gakumas_acme.catalog.model.run import SCENARIOS, Action, family_of, stages_of
from gakumas_acme.catalog.model.run_effects import (
    LessonKind,
    Phase,
    RunEffect,
    RunEffectKind,
    Stage,
    Style,
    Venue,
)
from gakumas_acme.catalog.tables.run_rules import MOST_CALENDARS, MOST_LESSON_TIERS, MOST_POOLS, MOST_WEEKS
from gakumas_acme.errors import GakumasError

_LESSONS = {Action.LESSON: LessonKind.NORMAL, Action.PUSH: LessonKind.PUSH}
# N.I.A has no lessons with cards, so its practice borrows those of the scenario whose decks are most alike.
_LESSON_SCENARIOS = {"nia_pro": "first_star_pro", "nia_master": "first_star_master"}


class Needs(NamedTuple):
    """What an idol must have to play a scenario."""

    pools: set[str]
    reward_pools: set[str]  # Those of them that an exam reads by place.
    lessons: set[tuple[LessonKind, int]]
    stages: tuple[Stage, ...]


class ScenarioWriter:
    """`pools` numbers the pools of events, and is shared by all scenarios."""

    def __init__(self, builder: RunBuilder, name: str, facts: ServerFacts, pools: list[str]) -> None:
        self._builder, self._name, self._facts, self._pools = builder, name, facts, pools
        self._entry = builder.catalog.scenarios[name]
        self._row = builder.run_rules.scenarios[SCENARIOS.index(name)]
        self.needs = Needs(set(), set(), set(), stages_of(name))
        self._write_rules()
        self._write_calendars()
        for number, stage in enumerate(self.needs.stages):
            self._write_stage(number, stage)
        self._write_shop_and_evaluation()

    def _pool(self, *names: str) -> int:
        """The number of the first pool; the others follow it."""
        ids = [self._builder.catalog.find("events", name) for name in names]
        self.needs.pools.update(ids)
        for first in range(len(self._pools)):
            if self._pools[first : first + len(ids)] == ids:
                return first
        if len(self._pools) + len(ids) > MOST_POOLS:
            raise GakumasError(f"calendars can name at most {MOST_POOLS} pools of events")
        self._pools += ids
        return len(self._pools) - len(ids)

    def _write_rules(self) -> None:
        builder, entry, facts = self._builder, self._entry, self._facts
        if missing := [style.word for style in Style if style not in entry.decks]:
            raise GakumasError(f"there is no starting deck for {', '.join(missing)}")
        if facts.support_upgrade_parameter < 1:
            raise GakumasError("it needs a support_upgrade_parameter above 0")
        if stray := facts.exam_rewards.keys() - self.needs.stages:
            raise GakumasError(f"its exam_rewards name {min(stray).word}, a stage that it does not have")
        copied = ("parameter_cap", "starting_points", "rest_limit", "rest_permil", "pass_permil", "retries")
        family = family_of(self._name)
        abilities = [
            ability
            for _, ability in sorted(builder.catalog.abilities.items())
            if ability.family in (None, family)
        ]
        # Players keep the memories that raise parameters, so a drawn account has those more often.
        abilities += [ability for ability in abilities if ability.at == Phase.RUN_START] * 4
        write(
            self._row,
            **{
                name: getattr(entry, name)
                for name in (*copied, "exam_heal_permil", "guidance_cards", "growth_events")
            },
            is_nia=family == "nia",
            splits_lessons=self._name == "first_star_legend",
            sp_chance=facts.sp_chance,
            support_upgrade_parameter=facts.support_upgrade_parameter,
            opening_pool=self._pool(facts.opening) if facts.opening else None,
            passives=builder.passives(facts.passives),
            lesson_points=[facts.lesson_points.get(kind, 0) for kind in LessonKind],
            perfect_rewards=builder.effects(facts.perfect_rewards),
            legend_cards=self._cards_by_style(entry.legend_cards),
            venue_stamina=[facts.venue_stamina.get(venue, 0) for venue in Venue],
            grade_thresholds=builder.rows(sorted(entry.grades.values())),
            decks=self._cards_by_style(entry.decks),
            abilities=[builder.passives(a for a in abilities if suits(a.plan, style)) for style in Style],
            lesson_scenario=SCENARIOS.index(_LESSON_SCENARIOS.get(self._name, self._name)),
        )
        positions = [point[0] for point in facts.vote_curve]
        if positions[:1] != [0] or positions != sorted(set(positions)):
            raise GakumasError("the positions of its vote_curve start at 0 and rise")
        write(
            self._row,
            vote_curve_points=len(positions),
            vote_curve=[(*point, 0, 0) for point in facts.vote_curve],
        )

    def _cards_by_style(self, cards: dict[Style, tuple[str, ...]]) -> list[Rows]:
        builder = self._builder
        return [builder.rows(builder.row_of("cards", id_) for id_ in cards.get(style, ())) for style in Style]

    def _write_calendars(self) -> None:
        calendars = self._facts.calendars
        if not 1 <= len(calendars) <= MOST_CALENDARS or max(map(len, calendars)) > MOST_WEEKS:
            raise GakumasError(f"it needs 1 to {MOST_CALENDARS} calendars of up to {MOST_WEEKS} weeks")
        self._row.calendar_count = len(calendars)
        for rows, calendar in zip(self._row.calendars, calendars, strict=False):
            weeks = [[self._action(word) for word in plain(week).split()] for week in calendar]
            exams = [number for number, week in enumerate(weeks) if (Action.EXAM, 0) in week]
            if (
                len(exams) != len(self.needs.stages)
                or exams[-1] != len(weeks) - 1
                or any(len(weeks[n]) > 1 for n in exams)
            ):
                raise GakumasError(
                    f"a calendar has {len(self.needs.stages)} weeks of `exam` alone, and ends with one"
                )
            has_trained = False
            for number, week in enumerate(weeks):
                actions = [action for action, _ in week]
                write(
                    rows[number],
                    stage=self.needs.stages[sum(exam < number for exam in exams)],
                    may_rest=has_trained and not {Action.PUSH, Action.EXAM} & set(actions),
                    action_count=len(week),
                    actions=actions,
                    details=[detail for _, detail in week],
                )
                self._row.has_guidance |= Action.GUIDANCE in actions
                has_trained |= min(actions, default=Action.EXAM) <= Action.SELF_LESSON

    def _action(self, word: str) -> tuple[Action, int]:
        name, _, detail = word.partition(":")
        action = Action.parse(name)
        if action in (Action.SELF_LESSON, Action.BUSINESS) and not self._row.is_nia:
            raise GakumasError(f"only N.I.A has {action.word}")
        if action in _LESSONS:
            if not detail.isdigit() or not 0 < int(detail) < MOST_LESSON_TIERS or self._row.is_nia:
                raise GakumasError(
                    f"{word!r}: lessons are First Star's, with a tier from 1 to {MOST_LESSON_TIERS - 1}"
                )
            self.needs.lessons.add((_LESSONS[action], int(detail)))
            return action, int(detail)
        if action == Action.BUSINESS:
            return action, self._pool(*(f"{detail}_{venue.word}" for venue in Venue))
        if action in (Action.CLASS, Action.OUTING):
            return action, self._pool(detail)
        if detail:
            raise GakumasError(f"{word!r}: {action.word} takes nothing after a colon")
        return action, 0

    def _write_stage(self, number: int, stage: Stage) -> None:
        builder, facts, row = self._builder, self._facts, self._row.stages[stage]

        def by_stage(what: str, values: Sequence[Any]) -> Any:
            if len(values) != len(self.needs.stages):
                raise GakumasError(f"{what} needs an entry for each of its {len(self.needs.stages)} stages")
            return values[number]

        if pool := facts.exam_rewards.get(stage):
            self.needs.reward_pools.add(builder.catalog.find("events", pool))
        write(
            row,
            supplies=builder.effects(by_stage("supplies", facts.supplies)),
            reward_pool=self._pool(pool) if pool else None,
        )
        if self._row.is_nia:
            lesson = by_stage("self_lessons", self._entry.self_lessons)
            write(
                row,
                self_lesson_gains=lesson.gains,
                self_lesson_costs=lesson.costs,
                self_lesson_points=by_stage("self_lesson_points", facts.self_lesson_points),
                great_success_total=max(1, by_stage("great_success_totals", facts.great_success_totals)),
            )
        if facts.lesson_rewards:
            write(row, lesson_rewards=builder.effects(by_stage("lesson_rewards", facts.lesson_rewards)))
        practice = by_stage("practice", facts.practice)
        if not 0 <= min(practice.cards) <= max(practice.cards) <= 60:
            raise GakumasError("a practice deck gains from 0 to 60 cards")
        weeks = self._row.calendars[0]
        own = [n for n, week in enumerate(weeks) if week.action_count and week.stage == stage]
        lessons = [n for n in own if weeks[n].actions[: weeks[n].action_count].min() <= Action.PUSH]
        write(row.practice, **vars(practice), lesson_weeks=builder.rows(lessons), exam_week=own[-1])

    def _write_shop_and_evaluation(self) -> None:
        builder, prices, evaluation = self._builder, self._facts.shop, self._facts.evaluation
        write(
            self._row.shop,
            **vars(prices) | {"service_prices": builder.rows(prices.service_prices)},
            cards=builder.card_offer(["shop"]),
            drinks=builder.drink_offer("any"),
            upgrade=builder.effect(RunEffect(RunEffectKind.UPGRADE_CARD)),
            removal=builder.effect(RunEffect(RunEffectKind.REMOVE_CARD)),
        )
        write(self._row, parameter_permil=evaluation.parameter_permil, place_points=evaluation.place_points)
        for name in ("mid_bands", "final_bands", "vote_bands"):
            bands = getattr(evaluation, name)
            write(
                self._row[name], count=len(bands), limits=[b[0] for b in bands], rates=[b[1] for b in bands]
            )
