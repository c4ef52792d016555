"""What can happen to an idol between battles, and the passives that make it happen.

A pack spells an effect as its kind and then, in any order, a number, flags and names:

    vocal 80                            card_reward early active upgraded
    heal_permil 400                     drink_reward any random 2
    upgrade_card random basic 2         change_card random basic into middle
    gain_item pitem_00-3-001-0          {next_battle: [<effects of a battle>]}
"""

import dataclasses
import enum
from typing import Any

from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.terms import Colour, Term
from gakumas_acme.errors import GakumasError, choose, fold

ANY_LEVEL = 999
ANY_PARAMETER = 99_999


class Style(Term):
    """The two styles of Sense, then those of Logic and of Anomaly."""

    GOOD_CONDITION = enum.auto()
    CONCENTRATION = enum.auto()
    GOOD_IMPRESSION = enum.auto()
    MOTIVATION = enum.auto()
    STRENGTH = enum.auto()
    FULL_POWER = enum.auto()


class Label(Term):
    """What a run can tell about a card. The first six are the styles, and mean that it has such an effect."""

    GOOD_CONDITION = enum.auto()
    CONCENTRATION = enum.auto()
    GOOD_IMPRESSION = enum.auto()
    MOTIVATION = enum.auto()
    STRENGTH = enum.auto()
    FULL_POWER = enum.auto()
    PRESERVATION = enum.auto()
    GENKI = enum.auto()
    EXTRA_USE = enum.auto()
    ACTIVE = enum.auto()
    MENTAL = enum.auto()
    TROUBLE = enum.auto()
    BASIC = enum.auto()
    SIGNATURE = enum.auto()
    SSR = enum.auto()
    UPGRADED = enum.auto()
    SENSE = enum.auto()  # These three mean that the card is for that plan only.
    LOGIC = enum.auto()
    ANOMALY = enum.auto()
    ANY = enum.auto()


class Stage(Term):
    MID = enum.auto()
    MID2 = enum.auto()
    FINAL = enum.auto()


class LessonKind(Term):
    NORMAL = enum.auto()
    SP = enum.auto()
    PUSH = enum.auto()
    EXTRA = enum.auto()  # Given by a class. Passives take it for a normal lesson.


class Venue(Term):
    MALL = enum.auto()
    CORPORATE = enum.auto()
    MUNICIPAL = enum.auto()
    RESORT = enum.auto()


class Phase(Term):
    RUN_START = enum.auto()
    LESSON_START = enum.auto()
    LESSON_BEFORE_REWARDS = enum.auto()
    LESSON_END = enum.auto()
    CLASS_END = enum.auto()  # Business counts as a class, as the game's own descriptions say.
    OUTING_END = enum.auto()
    BUSINESS_END = enum.auto()
    REST = enum.auto()
    SHOP_START = enum.auto()
    SHOP_END = enum.auto()
    SUPPLY_START = enum.auto()  # An activity supply or a fan present.
    SUPPLY_END = enum.auto()
    GUIDANCE_START = enum.auto()
    AFTER_EXAM_HEAL = enum.auto()
    EXAM_START = enum.auto()
    EXAM_END = enum.auto()
    CARD_GAINED = enum.auto()
    CARD_UPGRADED = enum.auto()
    CARD_REMOVED = enum.auto()
    CARD_CHANGED = enum.auto()  # It is about the card that leaves the deck.
    CARD_CUSTOMISED = enum.auto()
    DRINK_GAINED = enum.auto()
    DRINK_BOUGHT = enum.auto()
    CARD_BOUGHT = enum.auto()
    REMOVAL_BOUGHT = enum.auto()
    ITEM_GAINED = enum.auto()
    WEEK_END = enum.auto()
    # At most one support event happens before a week's action, and one after it.
    FIRST_SUPPORT_EVENT = enum.auto()
    LATER_SUPPORT_EVENT = enum.auto()


class RunEffectKind(Term):
    """Kinds that come by colour keep the order of `Colour`. Rates and discounts are in thousandths."""

    VOCAL = enum.auto()
    DANCE = enum.auto()
    VISUAL = enum.auto()
    VOCAL_GROWTH = enum.auto()
    DANCE_GROWTH = enum.auto()
    VISUAL_GROWTH = enum.auto()
    VOCAL_LESSON = enum.auto()  # An extra lesson.
    DANCE_LESSON = enum.auto()
    VISUAL_LESSON = enum.auto()
    STAMINA = enum.auto()
    HEAL_PERMIL = enum.auto()
    MAX_STAMINA = enum.auto()
    POINTS = enum.auto()
    VOTES = enum.auto()
    STAR_POWER = enum.auto()
    GAIN_CARD = enum.auto()
    GAIN_DRINK = enum.auto()
    GAIN_ITEM = enum.auto()
    CARD_REWARD = enum.auto()
    DRINK_REWARD = enum.auto()
    ITEM_REWARD = enum.auto()
    UPGRADE_CARD = enum.auto()
    REMOVE_CARD = enum.auto()
    CHANGE_CARD = enum.auto()
    COPY_CARD = enum.auto()
    # These three start battles with effects.
    NEXT_BATTLE = enum.auto()
    EVERY_LESSON = enum.auto()
    EVERY_EXAM = enum.auto()
    # These five last for one visit to the shop.
    SHOP_DISCOUNT = enum.auto()
    CARD_DISCOUNT = enum.auto()
    DRINK_DISCOUNT = enum.auto()
    UPGRADE_DISCOUNT = enum.auto()
    REMOVAL_DISCOUNT = enum.auto()
    # These four strengthen the support card that has them.
    SUPPORT_UPGRADE_RATE = enum.auto()
    SUPPORT_EVENT_PARAMETERS = enum.auto()
    SUPPORT_EVENT_POINTS = enum.auto()
    SUPPORT_EVENT_STAMINA = enum.auto()
    # The rest add up in `Run.bonuses`, where the rule that each one changes reads it.
    VOCAL_SP_CHANCE = enum.auto()
    DANCE_SP_CHANCE = enum.auto()
    VISUAL_SP_CHANCE = enum.auto()
    SP_CHANCE = enum.auto()
    LESSON_POINTS_BONUS = enum.auto()  # If it comes during a lesson, for that lesson only.
    LESSON_CARD_REWARDS = enum.auto()  # For the lesson just ended.
    TURNS = enum.auto()  # For the next battle.
    PERFECT_BONUS = enum.auto()
    CLASS_STAMINA_COST = enum.auto()
    OUTING_POINTS_COST = enum.auto()
    BUSINESS_VOTE_BONUS = enum.auto()
    EXAM_HEAL_BONUS = enum.auto()
    EXAM_SCORE_BONUS = enum.auto()
    EXAM_VOTE_BONUS = enum.auto()
    AUDITION_GROWTH = enum.auto()
    STAR_POWER_BONUS = enum.auto()
    PARAMETER_CAP = enum.auto()
    DRINK_SLOTS = enum.auto()
    LASTING_CARD_DISCOUNT = enum.auto()  # For every visit to the shop.
    CUSTOMISATION_DISCOUNT = enum.auto()
    RIVAL_SCORES = enum.auto()
    REROLLS = enum.auto()
    EXCLUSIONS = enum.auto()
    RESTOCKS = enum.auto()
    SHOP_UPGRADES = enum.auto()  # This and the next two unlock something.
    SHOP_REMOVALS = enum.auto()
    SIGNATURE_CUSTOMISATION = enum.auto()
    EVENT_CURRENCY = enum.auto()  # Paid by the items of limited events; nothing in a run spends it.


DECK_EFFECTS = (
    RunEffectKind.UPGRADE_CARD,
    RunEffectKind.REMOVE_CARD,
    RunEffectKind.CHANGE_CARD,
    RunEffectKind.COPY_CARD,
)
BATTLE_EFFECTS = (RunEffectKind.NEXT_BATTLE, RunEffectKind.EVERY_LESSON, RunEffectKind.EVERY_EXAM)
_FLAGS = ("random", "optional", "upgraded", "offered")


@dataclasses.dataclass(frozen=True)
class RunEffect(Entry):
    """One change to a run.

    Attributes:
        value: The amount, or how many cards, drinks or items.
        targets: The cards of the deck that it may act on: those with any of these labels or ids.
        source: What it gives. An id; or the name of some odds or of a set of items, which for cards may be
            followed by labels, of which a card needs one. `first_style` and `second_style` are the labels
            of the two styles of the idol's plan.
        random: Chance picks, not the player.
        optional: The player may stop picking.
        offered: A changed card becomes the player's pick of three, not a random one.
    """

    kind: RunEffectKind
    value: int = 1
    targets: tuple[str, ...] = ()
    source: tuple[str, ...] = ()
    random: bool = False
    optional: bool = False
    upgraded: bool = False
    offered: bool = False
    battle: tuple[Effect, ...] = ()

    def __post_init__(self) -> None:
        kind = self.kind
        gives = (
            RunEffectKind.GAIN_CARD <= kind <= RunEffectKind.ITEM_REWARD or kind == RunEffectKind.CHANGE_CARD
        )
        picks = gives or kind in DECK_EFFECTS
        if gives and not self.source:
            raise GakumasError(f"{kind.word} must say what it gives")
        if (self.source and not gives) or (not picks and (self.random or self.optional or self.upgraded)):
            raise GakumasError(f"{kind.word} does not take {' '.join(self.source) or 'that flag'}")
        if self.offered and kind != RunEffectKind.CHANGE_CARD:
            raise GakumasError(f"{kind.word} does not take the flag offered")
        if (kind in BATTLE_EFFECTS) != bool(self.battle):
            raise GakumasError(f"write it as {{{kind.word}: [<effects of a battle>]}}")
        if (picks and not 1 <= self.value <= 9) or abs(self.value) > 1_000_000:
            raise GakumasError(f"{self.value} is out of range for {kind.word}")

    @classmethod
    def from_notation(cls, written: Any) -> Any:
        if isinstance(written, dict) and len(written) == 1:
            ((kind, effects),) = written.items()
            return {"kind": choose("effect", kind, [kind.word for kind in BATTLE_EFFECTS]), "battle": effects}
        return _fields_of(str(written))


def _fields_of(text: str) -> dict[str, Any]:
    name, *words = [fold(word) for word in text.split()] or [""]
    kind = RunEffectKind.parse(name)
    fields: dict[str, Any] = {"kind": kind, "targets": [], "source": []}
    names = fields["targets" if kind in DECK_EFFECTS else "source"]
    for word in words:
        if word.lstrip("+-").isdigit():
            if "value" in fields:
                raise GakumasError(f"{text!r} has two numbers")
            fields["value"] = int(word)
        elif word in _FLAGS:
            fields[word] = True
        elif word == "into":
            names = fields["source"]
        else:
            names.append(word)
    return fields


@dataclasses.dataclass(frozen=True)
class Passive(Entry):
    """Effects that fire at a phase of the run, if every condition that is given holds.

    Attributes:
        scenarios: It is held only in these scenarios or families of scenarios.
        parameters: The least vocal, dance and visual; `most_parameters` are the most.
        stamina: The least and the most, in thousandths of the maximum.
        points: The least P-points.
        cards: The least number of cards in the deck, counting only those with a label of `counting` if given.
        card: The card that the phase is about has one of these labels.
        limit: The most firings in a run; 0 is no limit.
        every: It fires on every so many occasions.
        level: It is held from this level or rank of its owner, up to and including `until`.
    """

    do: tuple[RunEffect, ...]
    at: Phase = Phase.RUN_START
    lesson: LessonKind | None = None
    colour: Colour | None = None
    venue: Venue | None = None
    stage: Stage | None = None
    parameters: tuple[int, int, int] = (0, 0, 0)
    stamina: tuple[int, int] = (0, 1000)
    cards: int = 0
    card: tuple[str, ...] = ()
    chance: int = 1000
    limit: int = 0
    every: int = 1
    level: int = 0
    until: int = ANY_LEVEL
    scenarios: tuple[str, ...] = ()
    most_parameters: tuple[int, int, int] = (ANY_PARAMETER, ANY_PARAMETER, ANY_PARAMETER)
    points: int = 0
    counting: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.every < 1 or self.limit < 0 or not 0 <= self.chance <= 1000:
            raise GakumasError("`every` counts from 1, `limit` from 0, and `chance` runs from 0 to 1000")
        if self.counting and not self.cards:
            raise GakumasError("`counting` needs `cards`, the least number of such cards")
