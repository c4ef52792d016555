"""Ages lasting effects by taking the engine through the turns and plays that a position says have passed.

The engine's own tick and counting do the work. What they set off is dropped, since the position already shows
its results, except for further effects that stay in force.
"""

import collections
import dataclasses
import itertools
from collections.abc import Collection
from typing import Any

import numpy as np

from gakumas_acme.advice.engine import announce, put_in_force, set_turn_and_stance
from gakumas_acme.advice.origins import lasts
from gakumas_acme.advice.position_format import Position
from gakumas_acme.battle import flow
from gakumas_acme.battle.lasting import UNLIMITED
from gakumas_acme.battle.state import NOBODY, Battle, Moment, Source
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import FOREVER, Event, Occasion, Op, Pile, Stance, Stat

# A turn, and the moment of it that comes next.
Time = tuple[int, Moment]

# The status that says how often each event has happened.
COUNTERS = {
    Event.PLAY: Stat.CARDS_PLAYED,
    Event.AFTER_PLAY: Stat.CARDS_PLAYED,
    Event.STANCE_CHANGE: Stat.STANCE_CHANGES,
    Event.STRENGTH: Stat.STRENGTH_ENTRIES,
    Event.PRESERVATION: Stat.PRESERVATION_ENTRIES,
    Event.FULL_POWER: Stat.FULL_POWER_ENTRIES,
}
# The other counters also include changes of stance that set off no trigger.
_EXACTLY_COUNTED = (Event.PLAY, Event.AFTER_PLAY, Event.FULL_POWER)
# These would move cards, which the position has already placed.
_LEFT_OUT = (Moment.FULL_POWER_END, Moment.DRAW)
_MOMENTS = [m for m in Moment if Moment.TURN_START <= m <= Moment.TURN_END and m not in _LEFT_OUT]
_MOST_EVENTS = 300  # Far more than a real battle has of one kind.


@dataclasses.dataclass(frozen=True)
class Past:
    """What is known of the way to a position.

    Attributes:
        held: Rows of the gimmicks' effects whose conditions held.
    """

    position: Position
    now: Time
    data: GameData
    held: Collection[int] = ()

    def age(self, battle: Battle, since: Time, spends: bool = True) -> None:
        """Overwrites the battle's stats. Activations are spent only where it is certain, and if `spends`."""
        battle.stats[:] = 0
        battle.stats[Stat.CLEAR_SCORE] = 1  # Past turns are taken to have come before the lesson was cleared.
        for turn, moment in itertools.product(range(since[0], self.now[0] + 1), _MOMENTS):
            # This turn's plays have happened, though the moment of deciding is not over.
            has_passed = (turn, moment) <= self.now if moment == Moment.DECIDE else (turn, moment) < self.now
            if (turn, moment) < since or not has_passed:
                continue
            set_turn_and_stance(battle, turn, int(Stance.NONE))
            if moment == Moment.DECIDE:
                for event, card in self._events_of(turn, battle):
                    announce(battle, self.data.rules, int(event), card)
                    self._keep_what_lasts(battle, spends)
            else:
                battle.moment = moment
                battle.stats[Stat.TURN] -= moment == Moment.TURN_START
                flow.advance(battle, self.data.rules, 1)
                self._keep_what_lasts(battle, spends)

    def is_certain(self, lasting: Any) -> bool:
        """Whether the position tells just when this record of a lasting effect has fired."""
        effect, event = self.data.rules.effects[lasting.effect], Event(lasting.event)
        if effect.trigger_condition or event <= Event.TURN_END:
            return not effect.trigger_condition
        search = self.data.rules.searches[effect.search]
        is_picky = search.is_filtered or search.itself or effect.occasion != Occasion.ANY
        is_by_turn = effect.within_turn or effect.once_a_turn or effect.turns != FOREVER
        has_seen_all = lasting.passive or (
            lasting.source == Source.ITEM and _is_installed_first(lasting, self.data)
        )
        is_counted = event in _EXACTLY_COUNTED and (
            self.now[0] == 1 or COUNTERS[event] in self.position.statuses
        )
        return bool(is_counted and has_seen_all and not is_picky and not is_by_turn)

    def _events_of(self, turn: int, battle: Battle) -> list[tuple[Event, int]]:
        """A position does not say when earlier events happened, so they are spread evenly over the past turns."""
        given = self.position.statuses
        counts = collections.Counter({stat: min(_MOST_EVENTS, given[stat]) for stat in given})
        recent = counts[Stat.CARDS_PLAYED_THIS_TURN]
        earlier = max(0, counts[Stat.CARDS_PLAYED] - recent)
        # Nor does it say which cards were played. Those that are lost or discarded are the likeliest.
        piles = battle.cards["pile"][: battle.card_count]
        likeliest = np.lexsort((piles != Pile.DISCARD, piles != Pile.LOST)).tolist()
        plays = self._share_of(turn, earlier, recent)
        cards = [likeliest[play % len(likeliest)] for play in plays]
        events = [(event, card) for card in cards for event in (Event.PLAY, Event.AFTER_PLAY)]
        for event, counter in COUNTERS.items():
            if counter != Stat.CARDS_PLAYED:
                events += [(event, NOBODY) for _ in self._share_of(turn, counts[counter], 0)]
        return events

    def _share_of(self, turn: int, earlier: int, recent: int) -> range:
        """The numbers of the turn's events, of which `recent` are known to be of the present turn."""
        past_turns = self.now[0] - 1
        if turn == self.now[0]:
            return range(earlier if past_turns else 0, earlier + recent)
        return range(earlier * (turn - 1) // past_turns, earlier * turn // past_turns)

    def _keep_what_lasts(self, battle: Battle, spends: bool) -> None:
        frames, battle.depth = battle.frames[: battle.depth][::-1], 0
        effects, doubtful = self.data.rules.effects, set()
        for lasting in battle.lasting[: battle.lasting_count if len(frames) else 0]:
            effect, is_certain = effects[lasting.effect], self.is_certain(lasting)
            if lasting.op == Op.WHEN and not (is_certain and spends):
                lasting.times, lasting.fired_this_turn = effect.times or UNLIMITED, False
            if not is_certain:
                doubtful.add((effect.first, lasting.source, lasting.source_row))
        for frame in frames:
            if (frame.effect, frame.source, frame.source_row) in doubtful:
                continue
            for row in range(frame.effect, frame.end):
                if lasts(effects[row]) and (not effects[row].condition or row in self.held):
                    install(battle, self.data, row, frame.card, frame.source, frame.source_row, frame.direct)


def install(
    battle: Battle, data: GameData, effect: int, card: int, source: int, row: int, direct: bool
) -> Any:
    """Puts an effect in force without running it, and returns its record."""
    put_in_force(battle, data.rules, int(effect), int(card), int(source), int(row))
    lasting = battle.lasting[battle.lasting_count - 1]
    lasting.direct = direct and lasting.op == Op.DELAY
    return lasting


def _is_installed_first(lasting: Any, data: GameData) -> bool:
    span = data.rules.items[lasting.source_row].effects
    return bool(span.first <= lasting.effect < span.first + span.count)
