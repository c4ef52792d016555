"""An effect, and the notation in which packs write one: a verb, with a few optional keys."""

import dataclasses
import re
from decimal import Decimal
from typing import Any

from gakumas_acme.catalog.model import terms
from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.quantities import (
    Amount,
    Condition,
    Grow,
    Search,
    Trigger,
    as_list,
    parse_number,
    plain,
)
from gakumas_acme.catalog.model.terms import FOREVER, Destination, Growth, Op, Stance, Stat
from gakumas_acme.errors import GakumasError, choose, spelt_by
from gakumas_acme.files.numbers import TURNS, without_unit

# For each verb but a stat's name: the field that takes its value, the keys it needs, and those it allows.
_VERBS: dict[Op, tuple[str, set[str], set[str]]] = {
    Op.STANCE: ("stance", set(), set()),
    Op.DRAW: ("amount", set(), set()),
    Op.REDRAW: ("cards", set(), set()),
    Op.CREATE: ("card", {"to"}, {"upgrade_level", "times", "until", "cards"}),
    Op.CURE: ("times", set(), set()),
    Op.RECHARGE: ("amount", set(), set()),
    Op.WHEN: ("trigger", {"do"}, {"times", "turns"}),
    Op.DELAY: ("turns", {"do"}, {"at_turn_end"}),
    Op.REPEAT: ("cards", set(), {"times", "turns"}),
    Op.WAIVE: ("cards", set(), {"times", "turns", "buff_cost"}),
    Op.BAN: ("cards", set(), {"turns"}),
    Op.MOVE: ("cards", {"to"}, set()),
    Op.UPGRADE: ("cards", set(), set()),
    Op.GROW: ("cards", {"by"}, set()),
    Op.COPY: ("cards", {"to"}, set()),
    Op.PLAY: ("cards", set(), {"paying"}),
}
_STAT_KEYS = {
    Stat.SCORE: {"times", "fixed", "counting", "spend", "per"},
    Stat.GENKI: {"fixed", "counting", "spend"},
    Stat.STAMINA: {"fixed"},
}
_CHANGEABLE = [stat for stat in Stat if stat <= terms.LAST_MODIFIER]
_ONLY_GAINED = (Stat.SCORE, Stat.TURNS_LEFT, Stat.USES, Stat.ENTHUSIASM_TURNS)
_VERB_WORDS = [verb.word for verb in (*_CHANGEABLE, *_VERBS)]
_OTHER_KEYS = {"if", "do", "to", "by", "times", "turns", "cards"}
_COUNTED = {
    Stat.SCORE: (Stat.CONCENTRATION, Stat.GOOD_CONDITION, Stat.ENTHUSIASM),
    Stat.GENKI: (Stat.MOTIVATION,),
}


@dataclasses.dataclass(frozen=True)
class Effect(Entry):
    """One thing that a card, drink, item or gimmick does.

    Attributes:
        times: Hits, copies, debuffs cured, or activations. For the last two, 0 is no limit.
        turns: How long a modifier or lasting effect stays, or how long a delay is.
        fixed: The amount ignores statuses; a loss of stamina ignores genki.
        counting: A buff that counts more than usual, such as `200% concentration`.
        spend: Thousandths of the amount's stat that are lost afterwards.
        card: The card or pool to create from or, for `play`, the pool to play from.
        per: The amount's share of a stat counts once for each card that this search finds.
        until: Cards are created until `cards` finds this many.
        debuff: The debuff shield stops this loss.
        at_turn_end: The delay ends with its turn, not after the turn's draw.
        buff_cost: What is waived is a cost in buffs, not one in stamina.
        paying: The cards that are played must be playable, and pay their costs.
        first_play: An effect of a card that runs only the first time that the card is played.
    """

    op: Op
    stat: Stat = Stat.SCORE
    amount: Amount = Amount()
    times: int = 1
    turns: int = FOREVER
    fixed: bool = False
    counting: Amount | None = None
    spend: int = 0
    stance: Stance = Stance.NONE
    cards: Search | None = None
    to: Destination = Destination.HAND
    card: str = ""
    upgrade_level: int = 0
    by: tuple[Grow, ...] = ()
    trigger: Trigger | None = None
    do: tuple["Effect", ...] = ()
    condition: Condition | None = None
    per: Search | None = None
    until: int = 0
    debuff: bool = False
    at_turn_end: bool = False
    buff_cost: bool = False
    paying: bool = False
    first_play: bool = False

    def __post_init__(self) -> None:
        if self.counting and (self.counting.value or self.counting.of not in _COUNTED.get(self.stat, ())):
            raise GakumasError(
                "`counting` is a percentage of concentration, good_condition or enthusiasm for score, "
                "and of motivation for genki"
            )
        if self.per and (not self.amount.permil or self.amount.of == Stat.CARDS):
            raise GakumasError("`per` multiplies a share of a stat, as in {score: 20% genki, per: lost}")
        is_filling = self.op == Op.CREATE and (self.until or self.cards)
        if is_filling and (self.until < 1 or self.cards is None or self.times != 1):
            raise GakumasError("`until` is a number of `cards`, a search, and takes the place of `times`")
        refuse_first_play(self.do)
        if self.amount.of == Stat.CARDS and self.cards is None:
            raise GakumasError("an amount per card needs `cards`, the search that counts them")
        if self.spend and not (self.amount.permil and self.amount.of in _CHANGEABLE and self.spend <= 1000):
            raise GakumasError("`spend` is up to 100% of the buff that the amount scales with")
        if self.op == Op.GAIN and self.stat >= terms.FIRST_MODIFIER and self.amount.permil:
            raise GakumasError(f"{self.stat.word} takes a plain number, not a share of a stat")
        if self.op in (Op.WHEN, Op.DELAY, Op.GROW) and not (self.do or self.by):
            raise GakumasError(f"`{'by' if self.op == Op.GROW else 'do'}` needs at least one entry")
        if self.times < (0 if self.op in (Op.WHEN, Op.CURE) else 1):
            raise GakumasError("`times` must be 1 or more")
        if self.turns < 1 and (self.turns != FOREVER or self.op == Op.DELAY):
            raise GakumasError("a number of turns must be 1 or more")

    @property
    def value_growth(self) -> Growth | None:
        """The growth that adds to the amount's value."""
        is_plain = not self.amount.permil or self.amount.of == Stat.CHARGE_GAINED
        return Growth.__members__.get(self.stat.name) if self._can_grow and is_plain else None

    @property
    def ratio_growth(self) -> Growth | None:
        """The growth that adds to the amount's share of a stat."""
        is_score = self._can_grow and self.stat == Stat.SCORE and not self.per
        return Growth.__members__.get(f"{self.amount.of.name}_RATIO") if is_score else None

    @property
    def _can_grow(self) -> bool:
        return self.op == Op.GAIN and not self.fixed

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        if not isinstance(written, dict) or not written:
            raise GakumasError(f"expected an effect such as {{score: 9}}, not {written!r}")
        verbs = (key for key in written if key not in _OTHER_KEYS and spelt_by(key, _VERB_WORDS))
        verb_key = next(verbs, next(iter(written)))
        verb, value = choose("effect", verb_key, _VERB_WORDS).upper(), written[verb_key]
        if verb in Op.__members__:
            fields, needed, allowed = _read_verb(Op[verb], value)
        else:
            fields, needed, allowed = _read_stat_change(Stat[verb], plain(value))
        choices = sorted({*needed, *allowed, "if", "first_play"})
        keys = {
            choose(f"key of `{verb.lower()}`", key, choices): written[key]
            for key in written
            if key != verb_key
        }
        if len(keys) < len(written) - 1:
            raise GakumasError(f"one key is given twice among {', '.join(map(str, written))}")
        if missing := needed - set(keys):
            raise GakumasError(f"`{verb.lower()}` needs `{missing.pop()}`")
        for key in {"do", "by"} & set(keys):
            keys[key] = as_list(keys[key])
        if "spend" in keys:
            keys["spend"] = _percentage("spend", plain(keys["spend"]))
        return fields | cls.match_keys(keys)


def refuse_first_play(effects: tuple[Effect, ...]) -> None:
    """For every list of effects but that of a card."""
    if any(effect.first_play for effect in effects):
        raise GakumasError("only an effect that is listed in a card's own `effects` takes `first_play`")


def _read_verb(op: Op, value: Any) -> tuple[dict[str, Any], set[str], set[str]]:
    field, needed, allowed = _VERBS[op]
    fields: dict[str, Any] = {"op": op, "times": 0} if op == Op.WHEN else {"op": op}
    if op == Op.REDRAW:
        choose("pile to redraw", value, ["hand"])
    elif op == Op.PLAY and isinstance(value, dict) and list(value) == ["pool"]:
        fields["card"] = value["pool"]
    else:
        fields[field] = 0 if op == Op.CURE and plain(value) == "all" else value
    return fields, needed, allowed


def _read_stat_change(stat: Stat, text: str) -> tuple[dict[str, Any], set[str], set[str]]:
    """`5` gains, `-5` loses and `x1.5` multiplies."""
    is_modifier = stat >= terms.FIRST_MODIFIER
    if text.startswith(("-", "x", "×")) and (is_modifier or stat in _ONLY_GAINED):
        raise GakumasError(f"{stat.word} can only be gained")
    if terms.FIRST_PERMIL <= stat <= terms.LAST_PERMIL:
        text = str(_percentage(stat.word, text))
    elif terms.FIRST_TIMED <= stat <= terms.LAST_TIMED:
        text = without_unit(text, TURNS)
    if text.endswith("%"):
        raise GakumasError(f"say what {text} is a share of, as in {text} genki")
    if found := re.fullmatch(r"[x×] *(\d+(?:\.\d{1,3})?)", text):
        return (
            {"op": Op.MULTIPLY, "stat": stat, "amount": Amount(int(Decimal(found[1]) * 1000))},
            set(),
            set(),
        )
    if text.startswith("-"):
        return (
            {"op": Op.LOSE, "stat": stat, "amount": text[1:]},
            set(),
            {"fixed", "debuff"} if stat == Stat.STAMINA else {"debuff"},
        )
    allowed = {"turns"} if is_modifier else _STAT_KEYS.get(stat, {"spend"})
    if text.endswith("cards"):
        allowed = {*allowed, "cards"}
    return {"op": Op.GAIN, "stat": stat, "amount": text.removeprefix("+")}, set(), allowed


def _percentage(what: str, text: str) -> int:
    if not text.endswith("%"):
        raise GakumasError(f"{what} takes a percentage, not {text!r}")
    return parse_number(text)
