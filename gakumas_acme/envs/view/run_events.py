"""Finds out what gave each gain of a run, by stepping its agenda and comparing before with after.

The engine does not keep why a piece of work is on the agenda. Here each piece inherits the cause of the piece
that queued it, and an option inherits the cause of the piece that offered it.
"""

import collections
from collections.abc import Iterator
from typing import NamedTuple

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run_effects import Phase
from gakumas_acme.catalog.model.terms import Colour
from gakumas_acme.catalog.tables.run_rules import NONE
from gakumas_acme.envs.view.names import name_card, name_drink, name_item, name_support
from gakumas_acme.envs.view.run import view_run, view_run_options
from gakumas_acme.envs.view.types import ForcedWeek, HoldingChange, Named, RunEventView
from gakumas_acme.produce import flow
from gakumas_acme.produce.state import Decision, Run, Step

_FIGURES = ("stamina", "max_stamina", "points", "votes", "star_power")
_FIGURE_NAMES = (*(colour.word for colour in Colour), *_FIGURES)
# The steps that are causes in their own right.
_MOMENTS: dict[int, str] = {
    Step.START_WEEK: "week_start",
    Step.END_WEEK: "week_end",
    Step.END_LESSON: "lesson_result",
    Step.REWARD_LESSON: "lesson_reward",
    Step.END_EXAM: "exam_result",
}
_SUPPORT_EVENTS = (Phase.FIRST_SUPPORT_EVENT, Phase.LATER_SUPPORT_EVENT)


class _Cause(NamedTuple):
    word: str
    week: int
    passive: int | None = None  # Its place among those that the run holds.


_RUN_START = _Cause("run_start", 1)


class Causes(NamedTuple):
    """What a watcher must be told again at the next decision."""

    agenda: tuple[_Cause, ...] = ()
    latest: _Cause = _RUN_START


class _Holdings(NamedTuple):
    figures: list[int]
    deck: list[int]
    drinks: list[int]
    items: list[int]


class RunWatcher:
    """Plays on a run between battles.

    Attributes:
        events: What has happened, up to the first of the `forced_weeks`, which hold the rest.
    """

    def __init__(self, run: Run, data: GameData, causes: Causes) -> None:
        self._run, self._data, self._tables = run, data, (data.rules, data.run_rules)
        self._works, self._holdings = self._read_agenda(), self._read_holdings()
        self._causes, self._cause = list(causes.agenda or [_RUN_START] * len(self._works)), causes.latest
        self.events: list[RunEventView] = []
        self.forced_weeks: list[ForcedWeek] = []

    @property
    def causes(self) -> Causes:
        return Causes(tuple(self._causes), self._cause)

    def choose(self, option: int) -> None:
        if self._run.decision == Decision.WEEK:
            self._cause = _Cause(
                view_run_options(self._run, self._data)[option].kind, int(self._run.week) + 1
            )
        flow.choose(self._run, *self._tables, option)
        self._note_step()

    def play_on(self) -> None:
        """Stops at the next real choice, at the start of a battle, or at the run's end."""
        run = self._run
        while run.decision not in (Decision.BATTLE, Decision.OVER) and run.option_count <= 1:
            if run.option_count:
                self._take_only_option()
            elif self._works:
                self._take_work()
            else:
                flow.advance(run, *self._tables, 1)

    def _take_only_option(self) -> None:
        if self._run.decision == Decision.WEEK:
            (option,) = view_run_options(self._run, self._data)
            self.forced_weeks.append(ForcedWeek(view_run(self._run, self._data), option, []))
        self.choose(0)

    def _take_work(self) -> None:
        run, (step, row, _), self._cause = self._run, self._works.pop(), self._causes.pop()
        if step in _MOMENTS:
            self._cause = _Cause(_MOMENTS[step], int(run.week) + 1)
        elif step == Step.TRY_PASSIVE:
            self._cause = self._passive_cause(row)
        firings = run.passives["firings"][: run.passive_count].tolist() if step == Step.FIRE else None
        flow.advance(run, *self._tables, 1)
        self._note_step(None if firings is None else self._causes_of_fired(firings))

    def _causes_of_fired(self, earlier_firings: list[int]) -> Iterator[_Cause]:
        """One for each effect that a phase's passives have queued, in the order of the agenda."""
        held = self._run.passives[: len(earlier_firings)]
        for place in (held["firings"] != earlier_firings).nonzero()[0][::-1].tolist():
            effects = self._data.run_rules.passives[held[place].row].effects
            yield from [self._passive_cause(place)] * effects.count

    def _passive_cause(self, place: int) -> _Cause:
        is_event = self._run.passives[place].phase in _SUPPORT_EVENTS
        return _Cause("support_event" if is_event else "passive", self._cause.week, place)

    def _note_step(self, fired: Iterator[_Cause] | None = None) -> None:
        works, kept = self._read_agenda(), len(self._works)
        while works[:kept] != self._works[:kept]:  # A retry or the run's end has dropped some work.
            kept -= 1
        self._works, self._causes[kept:] = (
            works,
            [next(fired) if fired and step == Step.EFFECT else self._cause for step, _, _ in works[kept:]],
        )
        before, self._holdings = self._holdings, self._read_holdings()
        if before != self._holdings:
            self._add_event(before, self._holdings)

    def _add_event(self, before: _Holdings, after: _Holdings) -> None:
        figures = zip(_FIGURE_NAMES, before.figures, after.figures, strict=True)
        changes = {name: new - old for name, old, new in figures if new != old}
        holdings = tuple(self._holding_changes(before, after))
        if not changes and not holdings:
            return
        event = RunEventView(self._cause.week, self._cause.word, self._owner(), changes, holdings)
        (self.forced_weeks[-1].events if self.forced_weeks else self.events).append(event)

    def _holding_changes(self, before: _Holdings, after: _Holdings) -> Iterator[HoldingChange]:
        for name, old, new in zip((name_card, name_drink, name_item), before[1:], after[1:], strict=True):
            if old == new:
                continue
            had, has = collections.Counter(old), collections.Counter(new)
            gone = [name(self._data, row) for row in (had - has).elements()]
            come = [name(self._data, row) for row in (has - had).elements()]
            arrivals = [_arrival(named, gone) for named in come if named.kind != "ability"]
            yield from (HoldingChange("removed", named) for named in gone)
            yield from arrivals

    def _owner(self) -> Named | None:
        """The support card or the item whose passive is the cause. Any other passive counts as an ability."""
        if self._cause.passive is None:
            return None
        run, run_rules = self._run, self._data.run_rules
        held = run.passives[self._cause.passive]
        if held.support != NONE:
            return name_support(self._data, run.account.supports[held.support])
        for item in self._holdings.items:
            span = run_rules.items[item].passives
            if held.row in run_rules.lists[span.first : span.first + span.count]:
                return name_item(self._data, item)
        return Named("ability", "", "", 0)

    def _read_agenda(self) -> list[tuple[int, int, int]]:
        return self._run.agenda[: self._run.work_count].tolist()

    def _read_holdings(self) -> _Holdings:
        run = self._run
        return _Holdings(
            run.parameters.tolist() + [int(getattr(run, name)) for name in _FIGURES],
            run.deck[: run.card_count].tolist(),
            run.drinks[: run.drink_count].tolist(),
            run.items[: run.item_count].tolist(),
        )


def _arrival(named: Named, gone: list[Named]) -> HoldingChange:
    """If it is a new form of a card that has gone, that card is taken out of `gone`."""
    was = next((old for old in gone if old.id == named.id), None)
    if was is None:
        return HoldingChange("gained", named)
    gone.remove(was)
    return HoldingChange("customised" if was.name == named.name else "upgraded", named, was)
