"""Rebuilds the work of a battle that has paused for the player to choose cards."""

import dataclasses

from gakumas_acme.advice.copies import find_copy
from gakumas_acme.advice.engine import condition_holds
from gakumas_acme.advice.origins import Origin, Part, find_origin, numbered_part, parts_of
from gakumas_acme.advice.position_format import Choice, Position, Reference, Work
from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import Lineup
from gakumas_acme.battle.state import PLAY_CAPACITY, Battle, Frame, FrameStep, Moment, Source
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Event, Growth, Op, Pick, Pile, Stance
from gakumas_acme.errors import GakumasError, choose

ALL_SKIPPED = -1
# At these stages, a card has been taken up and has an entry in `Battle.plays`.
OPEN_STAGES = (FrameStep.RESOLVE, FrameStep.PUT_AWAY, FrameStep.AFTER_PLAY)
_WAITING_STAGES = (FrameStep.EFFECTS, FrameStep.BEGIN_FREE_PLAY, FrameStep.BEGIN_PAID_PLAY, *OPEN_STAGES)
_MOMENT_AFTER = {
    Event.TURN_START: Moment.DRAW,
    Event.AFTER_DRAW: Moment.TIMERS,
    Event.TURN_NUMBER: Moment.INTERVALS,
    Event.TURN_INTERVAL: Moment.SETTLE,
    Event.SKIP: Moment.TURN_END,
    Event.TURN_END: Moment.DISCARD,
}


@dataclasses.dataclass(frozen=True)
class OpenChoice:
    """A position's `choice`, with the effect that asks."""

    written: Choice
    origin: Origin
    part: Part

    @property
    def is_a_cards_own(self) -> bool:
        return self.origin.source == Source.CARD and self.part.is_outermost

    @property
    def moment(self) -> Moment:
        """What the turn does once all that is waiting has run."""
        if self.written.moment:
            words = [moment.word for moment in Moment if moment != Moment.OVER]
            return Moment[choose("moment", self.written.moment, words).upper()]
        if self.origin.source == Source.GIMMICK and self.part.is_outermost:
            return Moment.START_TRIGGERS
        return _MOMENT_AFTER.get(self.part.after or Event.NEVER, Moment.DECIDE)


def find_choice(choice: Choice, battle: Battle, lineup: Lineup, data: GameData) -> OpenChoice:
    origin = find_origin(choice, battle, lineup, data)
    parts, rules = parts_of(origin, data), data.rules
    asking = [
        part
        for part in parts
        if rules.effects[part.row].op >= Op.MOVE
        and rules.searches[rules.effects[part.row].search].pick in (Pick.CHOOSE, Pick.CHOOSE_UP_TO)
    ]
    if not asking:
        raise GakumasError(f"{choice.title} has no effect that lets you choose a card")
    part = asking[0] if len(asking) == 1 and not choice.effect else numbered_part(choice, parts, data)
    if part not in asking:
        raise GakumasError(f"effect {choice.effect} of {choice.title} does not let you choose a card")
    return OpenChoice(choice, origin, part)


def open_choice(
    battle: Battle, choice: OpenChoice, position: Position, lineup: Lineup, data: GameData
) -> None:
    """Stacks up what is waiting, and lets the engine run the effect that asks."""
    written, then = choice.written, choice.written.then
    if then is None and choice.is_a_cards_own:
        _push_play(battle, Work(written.name), choice.origin, FrameStep.PUT_AWAY, data)
    for work in reversed(then or ()):
        _push_work(battle, work, lineup, data)
    _push_effects(battle, choice.origin, choice.part, written.skipped, data).skipped &= ~1
    _check_playing(battle, data)
    battle.left_full_power = written.left_full_power
    is_full = position.stance == Stance.FULL_POWER
    battle.entered_full_power = is_full if written.entered_full_power is None else written.entered_full_power
    flow.advance(battle, data.rules, 1)
    if not battle.choice:
        raise GakumasError(f"{written.title} leaves nothing to choose here; give the position after it")
    for seen in written.chosen:
        card = find_copy(battle, seen, battle.options[: battle.option_count].tolist(), data)
        if card is None or battle.picks_left < 2:
            raise GakumasError(
                f"with {data.catalog.name_of('cards', seen.id)} `chosen`, no choice can be open"
            )
        flow.choose(battle, data.rules, card)


def _push_work(battle: Battle, work: Work, lineup: Lineup, data: GameData) -> None:
    origin = find_origin(work, battle, lineup, data)
    stage = FrameStep[choose("stage", work.stage, [stage.word for stage in _WAITING_STAGES]).upper()]
    if stage == FrameStep.EFFECTS:
        _push_effects(battle, origin, numbered_part(work, parts_of(origin, data), data), work.skipped, data)
    elif origin.source == Source.CARD:
        _push_play(battle, work, origin, stage, data)
    else:
        raise GakumasError(f"{work.title} is no card, so it has no `stage`")


def _push(battle: Battle, origin: Origin, stage: FrameStep, first: int, end: int, direct: bool) -> Frame:
    frame = battle.frames[battle.depth]
    battle.depth += 1
    frame.stage, frame.card, frame.source, frame.source_row = stage, origin.card, origin.source, origin.row
    frame.effect, frame.end, frame.direct, frame.own, frame.skipped = first, end, direct, False, 0
    return frame


def _push_effects(
    battle: Battle, origin: Origin, part: Part, skipped: tuple[int, ...] | None, data: GameData
) -> Frame:
    frame = _push(battle, origin, FrameStep.EFFECTS, part.row, part.end, part.direct)
    if origin.source == Source.CARD and part.is_outermost:
        if not battle.play_count:
            raise GakumasError(f"`then` lacks the play of {data.card_name(origin.row)}, whose effects wait")
        frame.own, frame.skipped = True, _skipped_bits(battle, frame, origin, skipped, data)
    return frame


def _push_play(battle: Battle, work: Work, origin: Origin, stage: FrameStep, data: GameData) -> None:
    if stage not in OPEN_STAGES:
        _push(battle, origin, stage, 0, 0, True)
        return
    if battle.play_count == PLAY_CAPACITY or not 0 <= work.cost_triggers <= battle.depth:
        raise GakumasError(f"`then` has too many plays, or too few entries after {work.title}")
    span = data.rules.cards[origin.row].effects
    frame = _push(battle, origin, stage, span.first, span.first + span.count, True)
    frame.skipped = ALL_SKIPPED if work.idle else _skipped_bits(battle, frame, origin, work.skipped, data)
    play, state = battle.plays[battle.play_count], battle.cards[origin.card]
    battle.play_count += 1
    play.growth[:] = state.growth
    if work.growth is not None:
        play.growth[: len(Growth)] = [work.growth.get(kind, 0) for kind in Growth]
    earlier = battle.lasting_count if work.earlier is None else work.earlier
    play.lasting_count, play.buff_cost_frames = max(0, min(earlier, battle.lasting_count)), work.cost_triggers
    state.has_spent_first_play |= bool(data.rules.effects["first_play"][frame.effect : frame.end].any())


def _skipped_bits(
    battle: Battle, frame: Frame, origin: Origin, skipped: tuple[int, ...] | None, data: GameData
) -> int:
    """Unless the position says which conditions failed as the card was played, they are read now."""
    rows, effects = range(frame.effect, frame.end), data.rules.effects
    if skipped is None:
        failed = {row for row in rows if not condition_holds(battle, data.rules, int(effects[row].condition))}
    else:
        name, parts = data.card_name(origin.row), parts_of(origin, data)
        failed = {numbered_part(Reference(name, effect=number), parts, data).row for number in skipped}
    return sum(1 << place for place, row in enumerate(rows) if row in failed)


def _check_playing(battle: Battle, data: GameData) -> None:
    frames = battle.frames[: battle.depth]
    taken_up = {int(frame.card) for frame in frames if frame.stage in (FrameStep.RESOLVE, FrameStep.PUT_AWAY)}
    for card, state in enumerate(battle.cards[: battle.card_count]):
        if state.pile == Pile.PLAYING and card not in taken_up:
            raise GakumasError(f"{data.card_name(state.row)} is `playing`, but nothing waits to put it away")
