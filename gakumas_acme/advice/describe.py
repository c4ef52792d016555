"""Writes down a battle in progress as the file that asks for advice on it."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from gakumas_acme.advice.backing import ability_name, is_ability
from gakumas_acme.advice.choices import ALL_SKIPPED, OPEN_STAGES
from gakumas_acme.advice.copies import has_whim_cost
from gakumas_acme.advice.lasting import turns_left
from gakumas_acme.advice.origins import (
    Origin,
    Part,
    card_label,
    copies_of,
    lasting_parts,
    parts_of,
    refers_to_its_card,
    written_card,
)
from gakumas_acme.advice.position_format import STATUSES, percentage, written_amount, written_growth
from gakumas_acme.advice.question import QUESTION_VERSION
from gakumas_acme.battle.lasting import UNLIMITED
from gakumas_acme.battle.state import NOBODY, Battle, Frame, FrameStep, Moment, Source
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.battle import TOP_UPGRADE
from gakumas_acme.catalog.model.terms import (
    FIRST_TIMED,
    FOREVER,
    LAST_TIMED,
    Colour,
    Event,
    Op,
    Pile,
    Plan,
    Stance,
    Stat,
)
from gakumas_acme.envs.state import GameState
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.names import MOST_ENTRIES

_Written = dict[str, Any]


def describe_position(state: GameState) -> _Written:
    """The file for one game that stands at a decision in a battle, as JSON. It holds none of the secrets."""
    if state.is_batch:
        raise GakumasError("a position is of one game; take one from this batch with `state[i]`")
    if state.is_finished or state.between_battles:
        raise GakumasError("this game is not in a battle, so it has no position")
    return describe_battle(state.records[0].run.battle, state.data)


def describe_battle(battle: Battle, data: GameData) -> _Written:
    """Like `describe_position`, for the engine's record."""
    if battle.moment == Moment.OVER or not battle.option_count:
        raise GakumasError("this battle does not stand at a decision, so it has no position")
    return _Writer(battle, data).file()


def describe_setting(battle: Battle, data: GameData) -> _Written:
    """The keys of a file for what stays the same throughout a battle."""
    turns = zip(battle.turn_colours[: battle.turn_count], battle.turn_multipliers, strict=False)
    return _given(
        version=QUESTION_VERSION,
        plan=Plan(battle.plan).word,
        max_stamina=int(battle.stats[Stat.MAX_STAMINA]),
        turns=[f"{Colour(colour).word} {percentage(multiplier)}" for colour, multiplier in turns],
        clear=int(battle.stats[Stat.CLEAR_SCORE]),
        perfect=int(battle.score_cap),
        gimmicks=data.index.gimmick_ids[battle.gimmick_row],
        lesson="sp" if battle.is_sp else "push" if battle.any_colour_after_clear else None,
        supports=[percentage(min(odds, 1000)) for odds in battle.support_odds[: battle.support_count]],
    )


class _Writer:
    def __init__(self, battle: Battle, data: GameData) -> None:
        self._battle, self._data, self._turn = battle, data, int(battle.stats[Stat.TURN])
        self._cards = battle.cards[: battle.card_count]
        self._is_in_force = [
            self._still_matters(lasting) for lasting in battle.lasting[: battle.lasting_count]
        ]
        self._records = battle.lasting[: battle.lasting_count][self._is_in_force]
        frames = battle.frames[: battle.depth]
        rows = [
            row
            for work in (self._records, frames)
            for row in work["source_row"][work["source"] == Source.ITEM]
        ]
        held = dict.fromkeys(map(int, rows))
        self._items = [row for row in held if not is_ability(row, data)]
        self._abilities = [row for row in held if is_ability(row, data)]
        # Copies that look alike get a number only if some effect belongs to one of them.
        self._numbered = {*frames["card"].tolist(), *battle.picked[: battle.picked_count].tolist()}
        self._numbered |= {int(lasting.card) for lasting in self._records if self._depends_on_copy(lasting)}

    def file(self) -> _Written:
        battle, data = self._battle, self._data
        deck = [written_card(row, data) for row in self._cards["lasting_row"]]
        return describe_setting(battle, data) | _given(
            deck=deck[:MOST_ENTRIES],
            items=[data.catalog.label("items", data.index.item_ids[row]) for row in self._items],
            abilities=[ability_name(row, data) for row in self._abilities],
            drinks=[data.catalog.label("drinks", data.index.drink_ids[row]) for row in battle.drinks if row],
            position=self._numbers() | self._piles() | _given(created=deck[MOST_ENTRIES:]) | self._effects(),
        )

    def _numbers(self) -> _Written:
        battle, stats = self._battle, self._battle.stats.tolist()
        timed = map(Stat, range(FIRST_TIMED, LAST_TIMED + 1))
        always = (Stat.TURN, Stat.TURNS_LEFT, Stat.SCORE, Stat.STAMINA, Stat.USES)
        # Left out, these would be taken from other statuses.
        defaulted = {Stat.CHARGE_GAINED: Stat.CHARGE, Stat.CARDS_PLAYED_THIS_TURN: Stat.CARDS_PLAYED}
        shown = [stat for stat in STATUSES if stats[stat] or stats[defaulted.get(stat, stat)]]
        return {stat.word: stats[stat] for stat in always} | _given(
            stance=stats[Stat.STANCE] and Stance(stats[Stat.STANCE]).word,
            statuses={stat.word: written_amount(stat, stats[stat]) for stat in shown},
            new=[stat.word for stat in timed if stats[stat] and not battle.settled >> stat & 1],
            last_played="active"
            if stats[Stat.AFTER_ACTIVE]
            else "mental"
            if stats[Stat.AFTER_MENTAL]
            else None,
            kept_enthusiasm=stats[Stat.ENTHUSIASM_TURNS] and int(battle.kept_enthusiasm),
            supports_used=[bit + 1 for bit in range(battle.support_count) if battle.supports_used >> bit & 1],
        )

    def _piles(self) -> _Written:
        battle, sizes = self._battle, self._battle.pile_sizes
        from_top = battle.draw_pile[: sizes[Pile.DRAW]][::-1].tolist()
        top, bottom = from_top[: battle.known_top], from_top[len(from_top) - battle.known_bottom :]
        # Opening cards that did not fit into the first hand lie at the end of the known top, in secret order.
        ordered, opening = len(top), self._data.rules.cards["opening"][self._cards["row"]]
        while battle.shuffles == 1 and ordered and opening[top[ordered - 1]]:
            ordered -= 1
        unknown = [card for card in self._in(Pile.DRAW) if card not in (*top, *bottom)]
        piles = {
            "hold": battle.hold[: sizes[Pile.HOLD]].tolist(),
            "discard": self._in(Pile.DISCARD),
            "lost": self._in(Pile.LOST),
            "draw_top": top[:ordered] + sorted(top[ordered:]),
            "draw": [card for card in unknown if self._details(card)],
            "draw_bottom": bottom,
        }
        always = {"hand": battle.hand[: sizes[Pile.HAND]].tolist()}
        always |= {"playing": self._in(Pile.PLAYING)} if battle.choice else {}
        return {
            key: [self._card(card) for card in cards] for key, cards in (always | _given(**piles)).items()
        }

    def _in(self, pile: Pile) -> list[int]:
        return np.flatnonzero(self._cards["pile"] == pile).tolist()

    def _card(self, card: int) -> str | _Written:
        return written_card(self._cards[card].row, self._data, **self._details(card))

    def _details(self, card: int) -> _Written:
        state, levels = self._cards[card], self._data.rules.cards["upgrade"]
        details = _given(
            copy=card in self._numbered and self._copy(card),
            growth=written_growth(state.growth),
            supported=int(levels[state.row] - levels[state.lasting_row]),
            played=bool(state.has_spent_first_play),
        )
        if has_whim_cost(self._battle, card, self._data) and (state.pile == Pile.HAND or state.whim_cost):
            details["cost"] = int(state.whim_cost)
        return details

    def _copy(self, card: int) -> int | None:
        copies = copies_of(self._battle, self._cards[card].row, self._data)
        return copies.index(card) + 1 if len(copies) > 1 else None

    def _effects(self) -> _Written:
        in_force = [self._in_force(lasting) for lasting in self._records]
        return _given(complete=True, in_force=in_force, choice=self._battle.choice and self._choice())

    def _still_matters(self, lasting: Any) -> bool:
        """An item or a passive that is used up matters, since a recharge or an upgrade may revive it."""
        if lasting.passive:
            return bool(lasting.event != Event.NEVER)
        if lasting.op == Op.DELAY and turns_left(lasting, self._turn) < 0:
            return False
        return bool(lasting.times or (lasting.op, lasting.source) == (Op.WHEN, Source.ITEM))

    def _depends_on_copy(self, lasting: Any) -> bool:
        if lasting.card == NOBODY:
            return False
        # The copy also says which customisation the effect belongs to.
        rows = self._cards["row"][copies_of(self._battle, lasting.source_row, self._data)]
        is_customised = any(self._data.index.card_keys[row].steps for row in rows)
        return bool(lasting.passive) or is_customised or refers_to_its_card(lasting.effect, self._data)

    def _in_force(self, lasting: Any) -> _Written:
        direct = bool(lasting.direct) if lasting.op == Op.DELAY else None
        origin, parts, part = self._locate(lasting, lasting.effect, direct, lasting_parts)
        effect = self._data.rules.effects[lasting.effect]
        entry = self._reference(origin, self._depends_on_copy(lasting))
        entry |= _given(effect=len(parts) > 1 and parts.index(part) + 1)
        if lasting.turns != FOREVER:
            entry["turns"] = turns_left(lasting, self._turn)
        if lasting.times != UNLIMITED and lasting.op not in (Op.GAIN, Op.DELAY):
            entry["times"] = int(lasting.times)
        return entry | _given(
            count=int(lasting.counted),
            new=bool(lasting.turns != FOREVER and lasting.op != Op.DELAY and not lasting.settled),
            fired=bool(effect.once_a_turn and lasting.fired_this_turn),
        )

    def _choice(self) -> _Written:
        battle = self._battle
        *waiting, asking = battle.frames[: battle.depth]
        plays = iter(battle.plays)
        then = [
            self._list_of_effects(frame, frame.effect)
            if frame.stage == FrameStep.EFFECTS
            else self._play(frame, plays)
            for frame in waiting
            if frame.stage != FrameStep.EFFECTS or (frame.effect < frame.end and frame.skipped != ALL_SKIPPED)
        ]
        choice = self._list_of_effects(asking, battle.choice) | {
            "then": then[::-1],
            "moment": Moment(battle.moment).word,
        }
        if battle.moment <= Moment.DRAW:
            choice |= {key: bool(getattr(battle, key)) for key in ("entered_full_power", "left_full_power")}
        chosen = battle.picked[: battle.picked_count].tolist()
        return choice | _given(
            chosen=[written_card(self._cards[c].row, self._data, copy=self._copy(c)) for c in chosen]
        )

    def _list_of_effects(self, frame: Any, row: int) -> _Written:
        origin, parts, part = self._locate(frame, row, bool(frame.direct), parts_of)
        entry = self._reference(origin, True) | {"effect": parts.index(part) + 1}
        return entry | ({"skipped": _skipped(frame, parts)} if frame.own else {})

    def _play(self, frame: Any, plays: Iterator[Any]) -> _Written:
        origin = Origin(Source.CARD, int(frame.source_row), int(frame.card))
        entry = self._reference(origin, True) | {"stage": FrameStep(frame.stage).word}
        if frame.stage not in OPEN_STAGES:
            return entry
        play = next(plays)
        if (play.growth != self._cards[frame.card].growth).any():
            entry["growth"] = written_growth(play.growth)
        if (
            not all(self._is_in_force[: play.lasting_count])
            or play.lasting_count < self._battle.lasting_count
        ):
            entry["earlier"] = sum(self._is_in_force[: play.lasting_count])
        if frame.stage == FrameStep.RESOLVE:
            is_idle = frame.skipped == ALL_SKIPPED
            entry |= {"idle": True} if is_idle else {"skipped": _skipped(frame, parts_of(origin, self._data))}
        return entry | _given(cost_triggers=int(play.buff_cost_frames))

    def _locate(
        self, work: Any, row: int, direct: bool | None, listing: Any
    ) -> tuple[Origin, list[Part], Part]:
        """Finds an effect of a lasting record or a frame among the parts that `listing` gives for its origin."""
        found = [
            (origin, parts, part)
            for origin in self._origins(work)
            for parts in [listing(origin, self._data)]
            for part in parts
            if part.row == row
        ]
        # Equal lists of effects share their rows, though one may count as direct and another not.
        return next((match for match in found if direct in (None, match[2].direct)), found[0])

    def _origins(self, work: Any) -> list[Origin]:
        source, row, card = Source(work.source), int(work.source_row), int(work.card)
        if source == Source.GIMMICK:
            return [Origin(source, row, turn=turn) for turn in range(1, self._turn + 1)]
        if source != Source.CARD:
            return [Origin(source, row)]
        # A passive keeps the row at which it was installed, though its effect changes with the card's level.
        key = self._data.index.card_keys[row]
        levels = [self._data.index.cards.get(key._replace(upgrade=level)) for level in range(TOP_UPGRADE + 1)]
        rows = dict.fromkeys([row, int(self._cards[card].row), *levels])
        return [Origin(source, other, card) for other in rows if other]

    def _reference(self, origin: Origin, with_copy: bool) -> _Written:
        data, catalog = self._data, self._data.catalog
        if origin.source == Source.GIMMICK:
            return {"gimmick": origin.turn}
        if origin.source == Source.DRINK:
            return {"name": catalog.label("drinks", data.index.drink_ids[origin.row])}
        if origin.source == Source.ITEM and origin.row in self._abilities:
            return {"ability": self._abilities.index(origin.row) + 1}
        if origin.source == Source.ITEM:
            id_ = data.index.item_ids[origin.row]
            name = catalog.label("items", id_)
            return {"name": id_ if catalog.matching("drinks", name) else name}
        key, name = data.index.card_keys[origin.row], card_label(origin.row, data)
        if catalog.matching("drinks", name) or catalog.matching("items", name):
            name = key.id + "+" * key.upgrade
        return _given(name=name, copy=with_copy and self._copy(origin.card))


def _skipped(frame: Frame, parts: list[Part]) -> list[int]:
    return [
        number
        for number, part in enumerate(parts, start=1)
        if part.is_outermost
        and part.row >= frame.effect
        and frame.skipped >> int(part.row - frame.effect) & 1
    ]


def _given(**fields: Any) -> _Written:
    """Leaves out what is empty, zero or false, as the file's defaults are."""
    return {key: value for key, value in fields.items() if value}
