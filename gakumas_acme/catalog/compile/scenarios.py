"""Writes a scenario's row of `RunRules` from its entry and the server's facts."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gakumas_acme.catalog.compile.facts import ServerFacts, check_curve
from gakumas_acme.catalog.compile.run_builder import Rows, RunBuilder, suits, write
from gakumas_acme.catalog.model.quantities import plain
from gakumas_acme.catalog.model.run import FAMILIES, OUTLINES, SCENARIOS, Action, Mechanic
from gakumas_acme.catalog.model.run_effects import (
    LessonKind,
    Phase,
    RunEffect,
    RunEffectKind,
    Stage,
    Style,
    Venue,
)
from gakumas_acme.catalog.tables.run_rules import (
    MOST_CALENDARS,
    MOST_LESSON_TIERS,
    MOST_POOLS,
    MOST_WEEKS,
    NONE,
)
from gakumas_acme.errors import GakumasError

_LESSONS = {Action.LESSON: LessonKind.NORMAL, Action.PUSH: LessonKind.PUSH}
_MECHANIC_OF_ACTION = {
    Action.LESSON: Mechanic.LESSONS,
    Action.PUSH: Mechanic.LESSONS,
    Action.SELF_LESSON: Mechanic.SELF_LESSONS,
    Action.BUSINESS: Mechanic.BUSINESS,
}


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
        self._outline = OUTLINES[name]
        self.needs = Needs(set(), set(), set(), self._outline.stages)
        self._write_rules()
        if self._has(Mechanic.WHOLE_RUN):
            self._write_calendars()
        self._row.stages["reward_pool"] = NONE
        for stage in self.needs.stages:
            self._write_practice(stage)
            if self._has(Mechanic.WHOLE_RUN):
                self._write_weeks_before(stage)
        self._write_shop_and_evaluation()

    def _has(self, mechanic: Mechanic) -> bool:
        return mechanic in self._outline.mechanics

    def _at(self, stage: Stage, what: str, values: Sequence[Any]) -> Any:
        """The stage's entry in a list that has one for each stage."""
        if len(values) != len(self.needs.stages):
            raise GakumasError(f"{what} needs an entry for each of its {len(self.needs.stages)} stages")
        return values[self.needs.stages.index(stage)]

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
        abilities = [
            ability
            for _, ability in sorted(builder.catalog.abilities.items())
            if ability.works_in(self._name)
        ]
        # Players keep the memories that raise parameters, so a drawn account has those more often.
        abilities += [ability for ability in abilities if ability.at == Phase.RUN_START] * 4
        write(
            self._row,
            **{
                name: getattr(entry, name)
                for name in (*copied, "exam_heal_permil", "guidance_cards", "growth_events")
            },
            family=FAMILIES.index(self._outline.family),
            has_whole_run=self._has(Mechanic.WHOLE_RUN),
            splits_lessons=self._has(Mechanic.SPLIT_LESSONS),
            # Without a calendar to tell, a practice deck may be customised.
            has_guidance=not self._has(Mechanic.WHOLE_RUN),
            most_cap_bonus=facts.most_cap_bonus,
            first_round_permil=facts.first_round_permil if self._has(Mechanic.TWO_ROUNDS) else 0,
            easy_items=builder.rows(builder.row_of("items", id_) for id_ in entry.easy_items),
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
            lesson_scenario=SCENARIOS.index(self._outline.borrows_lessons or self._name),
        )
        check_curve("vote_curve", facts.vote_curve)
        write(self._row, vote_curve_points=len(facts.vote_curve), vote_curve=list(facts.vote_curve))
        if self._has(Mechanic.STAR_POWER) and (
            min(self._at(stage, "star_widths", facts.star_widths) for stage in self.needs.stages) < 1
            or min(facts.star_factors) < 1
        ):
            raise GakumasError("its star_widths and star_factors are above 0")
        if self._has(Mechanic.TWO_ROUNDS) and facts.first_round_permil < 1:
            raise GakumasError("its first_round_permil is above 0")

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
        if action in _MECHANIC_OF_ACTION and not self._has(_MECHANIC_OF_ACTION[action]):
            raise GakumasError(f"{word!r}: {self._name} has no {_MECHANIC_OF_ACTION[action].value}")
        if action in _LESSONS:
            if not detail.isdigit() or not 0 < int(detail) < MOST_LESSON_TIERS:
                raise GakumasError(f"{word!r}: a lesson has a tier from 1 to {MOST_LESSON_TIERS - 1}")
            self.needs.lessons.add((_LESSONS[action], int(detail)))
            return action, int(detail)
        if action == Action.BUSINESS:
            return action, self._pool(*(f"{detail}_{venue.word}" for venue in Venue))
        if action in (Action.CLASS, Action.OUTING):
            return action, self._pool(detail)
        if detail:
            raise GakumasError(f"{word!r}: {action.word} takes nothing after a colon")
        return action, 0

    def _write_weeks_before(self, stage: Stage) -> None:
        builder, facts, row = self._builder, self._facts, self._row.stages[stage]
        if pool := facts.exam_rewards.get(stage):
            self.needs.reward_pools.add(builder.catalog.find("events", pool))
            row.reward_pool = self._pool(pool)
        write(row, supplies=builder.effects(self._at(stage, "supplies", facts.supplies)))
        if self._has(Mechanic.SELF_LESSONS):
            lesson = self._at(stage, "self_lessons", self._entry.self_lessons)
            points = self._at(stage, "self_lesson_points", facts.self_lesson_points)
            write(
                row, self_lesson_gains=lesson.gains, self_lesson_costs=lesson.costs, self_lesson_points=points
            )
        if self._has(Mechanic.BUSINESS):
            total = self._at(stage, "great_success_totals", facts.great_success_totals)
            write(row, great_success_total=max(1, total))
        if facts.lesson_rewards:
            rewards = self._at(stage, "lesson_rewards", facts.lesson_rewards)
            write(row, lesson_rewards=builder.effects(rewards))

    def _write_practice(self, stage: Stage) -> None:
        ranges = dict(vars(self._at(stage, "practice", self._facts.practice)))
        weeks = self._row.calendars[0]
        own = [n for n, week in enumerate(weeks) if week.action_count and week.stage == stage]
        lessons = [n for n in own if weeks[n].actions[: weeks[n].action_count].min() <= Action.PUSH]
        given_week = ranges.pop("week")
        if own and given_week:
            raise GakumasError("its calendar gives the weeks of its exams, so its practice takes no `week`")
        write(
            self._row.stages[stage].practice,
            **ranges,
            lesson_weeks=self._builder.rows(lessons),
            exam_week=own[-1] if own else given_week,
        )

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
        copied = ("parameter_permil", "place_points", "star_permil", "most_earlier_stars")
        write(
            self._row,
            **{name: getattr(evaluation, name) for name in copied},
            final_star_points=len(evaluation.final_stars),
            final_stars=list(evaluation.final_stars),
            evaluation_offset=evaluation.offset,
        )
        for name in ("mid_bands", "final_bands", "vote_bands"):
            bands = getattr(evaluation, name)
            write(
                self._row[name], count=len(bands), limits=[b[0] for b in bands], rates=[b[1] for b in bands]
            )
