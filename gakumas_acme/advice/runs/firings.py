"""What a run's passives have done so far: which have been used up, and what they have left in force."""

import collections
from collections.abc import Sequence

from gakumas_acme.advice.runs import engine
from gakumas_acme.advice.runs.question import MOST_FIRINGS, RunQuestion
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run_effects import Phase
from gakumas_acme.catalog.model.run_effects import RunEffectKind as Kind
from gakumas_acme.catalog.readers.name_lists import under
from gakumas_acme.catalog.tables.rules import Span
from gakumas_acme.catalog.tables.run_rules import NONE
from gakumas_acme.errors import GakumasError, unknown_name
from gakumas_acme.files.names import complete
from gakumas_acme.files.notes import note
from gakumas_acme.files.wording import say
from gakumas_acme.produce.lookup import idol_id
from gakumas_acme.produce.state import Run

_EVENT_PHASES = (Phase.FIRST_SUPPORT_EVENT, Phase.LATER_SUPPORT_EVENT)
# These are spent by the next battle or the next visit to the shop.
_WAITING = {Kind.NEXT_BATTLE, Kind.TURNS, *range(Kind.SHOP_DISCOUNT, Kind.REMOVAL_DISCOUNT + 1)}
# These stay in force for the rest of the run, and the file has no key for them.
_LASTING = {*range(Kind.VOCAL_GROWTH, Kind.VISUAL_GROWTH + 1), *range(Kind.EVERY_LESSON, len(Kind))} - {
    *_WAITING,
    *(Kind.LESSON_POINTS_BONUS, Kind.LESSON_CARD_REWARDS, Kind.REROLLS, Kind.RESTOCKS, Kind.EVENT_CURRENCY),
}


def rows_of(data: GameData, span: Span) -> list[int]:
    return data.run_rules.lists[span.first : span.first + span.count].tolist()


class Firings:
    """The passives of a run whose past matters, by their places among those that it holds.

    Attributes:
        events: Each support card's events, by its name.
        counted: By the name of their owner, the other passives that have a limit or leave something in force.
        periodic: Likewise, those that fire only on every so many occasions.
    """

    def __init__(self, run: Run, data: GameData) -> None:
        self._run, self._data = run, data
        self.events: dict[str, list[int]] = collections.defaultdict(list)
        self.counted: dict[str, list[int]] = collections.defaultdict(list)
        self.periodic: dict[str, list[int]] = collections.defaultdict(list)
        self._owners: list[str] = []
        catalog, support_ids = data.catalog, list(data.run_index.supports)
        self._idol = catalog.name_of("idols", idol_id(data, run.account.idol))
        items = {
            row: catalog.name_of("items", data.index.item_ids[item])
            for item in run.items[: run.item_count]
            for row in rows_of(data, data.run_rules.items[item].passives)
        }
        for place, held in enumerate(run.passives[: run.passive_count]):
            owner = items.get(held.row, self._idol)
            if held.support != NONE:
                owner = catalog.name_of("supports", support_ids[run.account.supports[held.support]])
            self._owners.append(owner)
            if data.run_rules.passives[held.row].every > 1:
                self.periodic[owner].append(place)
            is_limited = data.run_rules.passives[held.row].limit > 0
            if held.phase in _EVENT_PHASES:
                self.events[owner].append(place)
            elif held.phase != Phase.RUN_START and (is_limited or self._effects(place, _LASTING)):
                self.counted[owner].append(place)

    def known(self, question: RunQuestion) -> dict[int, int]:
        """How often each passive has fired, where the question says so or the run's holdings show it."""
        known = self._evident()
        with under("events"):
            for written, numbers in question.events.items():
                places = self.events[_owner("support card with events", written, list(self.events))]
                if not all(1 <= number <= len(places) for number in numbers):
                    raise GakumasError(
                        f"the events of {written} are numbered 1 to {len(places)} at its level"
                    )
                known |= {place: int(number in numbers) for number, place in enumerate(places, start=1)}
        with under("fired"):
            for written, counts in question.fired.items():
                places = self.counted[_owner("owner of a counted effect", written, list(self.counted))]
                if len(counts) != len(places):
                    raise GakumasError(f"{written} needs {len(places)} numbers, one for each counted effect")
                for place, count in zip(places, counts, strict=True):
                    most = self._data.run_rules.passives[self._run.passives[place].row].limit or MOST_FIRINGS
                    if not 0 <= count <= most:
                        raise GakumasError(f"{written} fires 0 to {most} times, not {count}")
                    known[place] = count
        for key, owners in (("events", self.events), ("fired", self.counted)):
            if unknown := [owner for owner, places in owners.items() if not known.keys() >= set(places)]:
                note(say(f"runs.typical_{key}", say("runs.comma").join(unknown)))
        return known

    def set_counts(self, counts: dict[str, int]) -> None:
        """Sets the run's counts towards the next firings. Those that are not given stay at 0."""
        unknown = list(self.periodic)
        with under("counts"):
            for written, count in counts.items():
                owner = _owner("owner of an effect that counts", written, list(self.periodic))
                unknown = [other for other in unknown if other != owner]
                for held in (self._run.passives[place] for place in self.periodic[owner]):
                    if not 0 <= count < (every := self._data.run_rules.passives[held.row].every):
                        raise GakumasError(f"{written} counts from 0 to {every - 1}, not {count}")
                    held.occasions = count
        if unknown:
            note(say("runs.no_counts", say("runs.comma").join(unknown)))

    def _evident(self) -> dict[int, int]:
        """A support's gift shows that its first event has happened, and parameters show the idol's own events."""
        run, run_rules, evident = self._run, self._data.run_rules, {}
        cards = run_rules.cards["plain"][run.deck[: run.card_count]].tolist()
        for places in self.events.values():
            support = run_rules.supports[run.account.supports[run.passives[places[0]].support]]
            if support.gift_item != NONE:
                evident[places[0]] = int(support.gift_item in run.items[: run.item_count])
            elif support.gift_card != NONE:
                evident[places[0]] = int(run_rules.cards[support.gift_card].plain in cards)
        for place in self.counted.get(self._idol, ()):
            passive = run_rules.passives[run.passives[place].row]
            if (passive.phase, passive.limit, passive.chance, passive.stage) == (
                Phase.WEEK_END,
                1,
                1000,
                NONE,
            ):
                evident[place] = int(run.week > 0 and engine.is_due(run, run_rules, place))
        return evident

    def typical(self, pasts: Sequence[Run]) -> dict[int, list[int]]:
        """How often each passive had fired in those of these runs that held it, or 0 if none did."""
        seen = collections.defaultdict(list)
        for past in pasts:
            for row, support, firings in past.passives[: past.passive_count][
                ["row", "support", "firings"]
            ].tolist():
                seen[row, support].append(firings)
        held = self._run.passives
        return {
            place: seen[held[place].row, held[place].support] or [0]
            for places in (*self.events.values(), *self.counted.values())
            for place in places
        }

    def waiting_effects(self) -> dict[str, list[tuple[int, int]]]:
        """By its owner, the place of a passive and the row of its effect, for each effect that waits."""
        effects = collections.defaultdict(list)
        for place, owner in enumerate(self._owners):
            for row in self._effects(place, _WAITING):
                effects[owner].append((place, row))
        return effects

    def waiting(self, names: Sequence[str]) -> list[tuple[int, int]]:
        effects = self.waiting_effects()
        with under("waiting"):
            return [
                pair for name in names for pair in effects[_owner("item that waits", name, list(effects))]
            ]

    def replay(self, run: Run, firings: dict[int, int], waiting: Sequence[tuple[int, int]]) -> None:
        """Marks the passives of a copy of the run as fired, and has the rules apply what they left behind."""
        effects = []
        for place, count in firings.items():
            run.passives[place].firings = count
            effects += [(place, row) for row in self._effects(place, _LASTING)] * count
        for place, row in (*effects, *waiting):
            engine.plan_effect(run, place, row)
            engine.resume(run, self._data.rules, self._data.run_rules)

    def _effects(self, place: int, kinds: set[int]) -> list[int]:
        run_rules = self._data.run_rules
        rows = rows_of(self._data, run_rules.passives[self._run.passives[place].row].effects)
        return [row for row in rows if run_rules.effects[row].kind in kinds]


def _owner(what: str, written: str, names: list[str]) -> str:
    if not (name := written if written in names else complete(what, written, names)):
        raise unknown_name(what, written, names) if names else GakumasError(f"this run has no {what}")
    return name
