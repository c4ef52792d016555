"""The catalogue's entries for what lies outside a battle. Triples are by colour unless noted."""

import dataclasses
import enum
from typing import Any, Literal

from gakumas_acme.catalog.model.entry import Entry
from gakumas_acme.catalog.model.run_effects import LessonKind, Passive, RunEffect, Stage, Style
from gakumas_acme.catalog.model.terms import Colour, Plan, Rarity, Term
from gakumas_acme.errors import GakumasError, choose

Family = Literal["first_star", "nia", "hif"]


class Mechanic(enum.Enum):
    """Something that only some scenarios have. Its value names it in messages."""

    WHOLE_RUN = "a whole run"
    LESSONS = "lessons with cards"
    SPLIT_LESSONS = "lessons that all raise three parameters"
    SELF_LESSONS = "self-lessons"
    BUSINESS = "business"
    VOTES = "votes"
    STAR_POWER = "star power"
    TWO_ROUNDS = "two rounds whose scores add up"


@dataclasses.dataclass(frozen=True)
class Outline:
    """What must be known of a scenario before any data is loaded.

    Attributes:
        borrows_lessons: For a scenario with no lessons with cards, the one whose lessons its practice plays.
    """

    family: Family
    stages: tuple[Stage, ...]
    mechanics: tuple[Mechanic, ...]
    borrows_lessons: str | None = None


_TWO_EXAMS, _THREE_EXAMS = (Stage.MID, Stage.FINAL), tuple(Stage)
_FIRST_STAR = (Mechanic.WHOLE_RUN, Mechanic.LESSONS)
_NIA = (Mechanic.WHOLE_RUN, Mechanic.SELF_LESSONS, Mechanic.BUSINESS, Mechanic.VOTES)
OUTLINES = {
    "first_star_regular": Outline("first_star", _TWO_EXAMS, _FIRST_STAR),
    "first_star_pro": Outline("first_star", _TWO_EXAMS, _FIRST_STAR),
    "first_star_master": Outline("first_star", _TWO_EXAMS, _FIRST_STAR),
    "first_star_legend": Outline("first_star", _TWO_EXAMS, (*_FIRST_STAR, Mechanic.SPLIT_LESSONS)),
    "nia_pro": Outline("nia", _THREE_EXAMS, _NIA, borrows_lessons="first_star_pro"),
    "nia_master": Outline("nia", _THREE_EXAMS, _NIA, borrows_lessons="first_star_master"),
    "hif_selection": Outline("hif", _THREE_EXAMS, (Mechanic.STAR_POWER,)),
    "hif_finals": Outline("hif", _TWO_EXAMS, (Mechanic.STAR_POWER, Mechanic.TWO_ROUNDS)),
}
SCENARIOS = tuple(OUTLINES)
FAMILIES = tuple(dict.fromkeys(outline.family for outline in OUTLINES.values()))
GRADES = (
    *("F", "E", "D", "C", "C+", "B", "B+", "A", "A+"),
    *("S", "S+", "SS", "SS+", "SSS", "SSS+", "SSSS", "SSSS+", "SSSSS", "SSSSS+"),
)


def family_of(scenario: str) -> Family:
    return OUTLINES[scenario].family


def stages_of(scenario: str) -> tuple[Stage, ...]:
    return OUTLINES[scenario].stages


def has_mechanic(scenario: str, mechanic: Mechanic) -> bool:
    return mechanic in OUTLINES[scenario].mechanics


def scenarios_named(name: str) -> tuple[str, ...]:
    """The one scenario with this name, or all those of the family with this name."""
    name = choose("scenario", name, (*FAMILIES, *SCENARIOS))
    return tuple(scenario for scenario in SCENARIOS if name in (scenario, family_of(scenario)))


RUN_SCENARIOS = tuple(name for name in SCENARIOS if has_mechanic(name, Mechanic.WHOLE_RUN))


def plan_of(style: Style) -> Plan:
    return (Plan.SENSE, Plan.LOGIC, Plan.ANOMALY)[style // 2]


class Action(Term):
    """What a week of the calendar can offer. From CLASS on, `Move` keeps the same order."""

    LESSON = enum.auto()
    PUSH = enum.auto()
    SELF_LESSON = enum.auto()
    CLASS = enum.auto()
    OUTING = enum.auto()
    BUSINESS = enum.auto()
    SHOP = enum.auto()
    SUPPLY = enum.auto()  # In N.I.A, a fan present.
    GUIDANCE = enum.auto()
    EXAM = enum.auto()


@dataclasses.dataclass(frozen=True)
class SelfLesson(Entry):
    """Each pair is for a normal lesson and for an SP one."""

    gains: tuple[int, int]
    costs: tuple[int, int]


@dataclasses.dataclass(frozen=True)
class Scenario(Entry):
    """What the master data says of a scenario. The rest is in `facts`.

    Attributes:
        rest_limit: 0 is no limit.
        pass_permil: Healed in a week that leaves no action open.
        self_lessons: By stage.
        easy_items: The items with which a run starts in easy mode, if the scenario has one.
        grades: The least evaluation of each of `GRADES`, up to the highest that the scenario gives.
    """

    parameter_cap: int
    rest_permil: int
    pass_permil: int
    exam_heal_permil: int
    guidance_cards: int
    retries: int
    decks: dict[Style, tuple[str, ...]]
    grades: dict[str, int]
    starting_points: int = 0
    rest_limit: int = 0
    growth_events: int = 0
    self_lessons: tuple[SelfLesson, ...] = ()
    legend_cards: dict[Style, tuple[str, ...]] = dataclasses.field(default_factory=dict)
    easy_items: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.parameter_cap < 1:
            raise GakumasError("the parameter cap is above 0")
        rising = tuple(sorted(self.grades, key=self.grades.__getitem__))
        if not rising or rising != GRADES[: len(rising)]:
            raise GakumasError(f"grades rise in the order {', '.join(GRADES)}, and may stop but not skip one")


@dataclasses.dataclass(frozen=True)
class Exam(Entry):
    """An exam, or one tier of an audition. Colours are by rank, the highest criterion first.

    Attributes:
        curve: Rows of a parameter and the lift that it gives each colour, in thousandths.
        rivals: The least and the most that each one scores.
        base_score: Stands for the clear score in the conditions of effects.
        cap: The exam ends at this score; 0 is none.
        votes: Needed to enter, as is `affection`.
        star_baseline: The star power that doubles the multipliers; 0 if star power does not count.
        gimmicks: An id, in which `{theme}` stands for the theme of the idol's syllabus.
    """

    stage: Stage
    turns: int
    criteria: tuple[int, int, int]
    curve: tuple[tuple[int, int, int, int], ...]
    rivals: tuple[tuple[int, int], ...]
    base_score: int
    tier: int = 1
    passing_place: Literal[1, 2, 3] = 1
    cap: int = 0
    votes: int = 0
    vote_baseline: int = 0
    star_baseline: int = 0
    affection: int = 0
    gimmicks: str | None = None

    def __post_init__(self) -> None:
        if not self.criteria[0] >= self.criteria[1] >= self.criteria[2] > 0:
            raise GakumasError("criteria are above 0, the highest first")
        steps = [row[0] for row in self.curve]
        if steps[:1] != [0] or steps != sorted(set(steps)):
            raise GakumasError("a curve's parameters start at 0 and rise")
        if self.turns < 3 or self.base_score < 1:
            raise GakumasError("an exam has at least 3 turns, and a base score above 0")
        if len(self.rivals) < max(1, self.passing_place - 1):
            raise GakumasError("an exam needs a rival, and enough of them to fill the places that pass")
        if any(not 0 <= least <= most for least, most in self.rivals):
            raise GakumasError("each rival's score is written as [least, most]")
        if min(self.vote_baseline, self.star_baseline) < 0:
            raise GakumasError("the baselines of votes and star power are 0 or more")


@dataclasses.dataclass(frozen=True)
class Lesson(Entry):
    """`tier` is the number by which calendars call for it; `gimmicks` is as for an exam."""

    kind: LessonKind
    tier: int
    turns: int
    clear: int
    perfect: int
    gimmicks: str | None = None

    def __post_init__(self) -> None:
        if self.turns < 1 or not 0 < self.clear <= self.perfect:
            raise GakumasError(
                "a lesson has at least 1 turn, and a clear score from 1 up to its perfect score"
            )


@dataclasses.dataclass(frozen=True)
class Challenge(Entry):
    """A challenge item, with what it adds to a lesson's perfect score and to an audition's growth."""

    item: str
    perfect_bonus: int = 0
    audition_growth: int = 0


@dataclasses.dataclass(frozen=True)
class Syllabus(Entry):
    """Names the exams and lessons of an idol in one scenario, and her challenges for each slot."""

    exams: str
    lessons: str | None = None
    theme: str = ""
    challenges: tuple[str, ...] = ()


@dataclasses.dataclass(frozen=True)
class Idol(Entry):
    """An idol card.

    Attributes:
        colours: In the order of her exams' criteria, the highest first.
        card: Her signature card; `item` and `upgraded_item` are her signature item.
        second_card: Some idols start with a second signature card.
        ranked_items: From `ranked_item_rank` on, these two take the places of `item` and `upgraded_item`.
        training: Passives whose levels are her ranks; likewise `potential` and `affection`.
        prima_stella: Passives that she has once the account has made her its Prima Stella.
        true_ends: Passives whose levels count the scenario families that the account has finished.
        growth_events: Passives whose levels are their numbers, since some scenarios allow only the first few.
    """

    name: str
    character: str
    rarity: Rarity
    style: Style
    colours: tuple[Colour, Colour, Colour]
    parameters: tuple[int, int, int]
    growth: tuple[int, int, int]
    stamina: int
    card: str
    item: str
    upgraded_item: str
    syllabuses: dict[str, Syllabus]
    upgraded_card_rank: int = 3
    upgraded_item_potential: int = 2
    second_card: str | None = None
    upgraded_second_card_rank: int = 6
    ranked_items: tuple[str, str] | None = None
    ranked_item_rank: int = 7
    top_rank: int = 6
    top_potential: int = 4
    top_affection: int = 20
    training: tuple[Passive, ...] = ()
    potential: tuple[Passive, ...] = ()
    affection: tuple[Passive, ...] = ()
    true_ends: tuple[Passive, ...] = ()
    growth_events: tuple[Passive, ...] = ()
    prima_stella: tuple[Passive, ...] = ()

    def __post_init__(self) -> None:
        if len(set(self.colours)) < len(Colour) or self.stamina < 1 or min(self.parameters) < 0:
            raise GakumasError("an idol has three different colours, some stamina, and no negative parameter")
        spelt = {choose("scenario", name, SCENARIOS): syllabus for name, syllabus in self.syllabuses.items()}
        object.__setattr__(self, "syllabuses", spelt)


@dataclasses.dataclass(frozen=True)
class Conversion(Entry):
    """From a producer level on, a player may have `card` offered wherever `replaces` would be."""

    card: str
    replaces: str
    level: int = 1


@dataclasses.dataclass(frozen=True)
class Producer(Entry):
    """What the producer level unlocks, beside the cards and drinks that name their own level."""

    top_level: int
    skills: tuple[Passive, ...] = ()
    conversions: tuple[Conversion, ...] = ()


@dataclasses.dataclass(frozen=True)
class SupportEvent(Entry):
    level: int
    do: tuple[RunEffect, ...]


@dataclasses.dataclass(frozen=True)
class Support(Entry):
    """A support card. An assist card has no colour. `upgrade_permil` is its base chance to upgrade a card."""

    name: str
    rarity: Rarity
    top_level: int
    upgrade_permil: int
    colour: Colour | None = None
    plan: Plan = Plan.COMMON
    skills: tuple[Passive, ...] = ()
    events: tuple[SupportEvent, ...] = ()


@dataclasses.dataclass(frozen=True)
class Ability(Passive):
    """An ability of a memory, which may work for one plan or one family of scenarios only.

    Attributes:
        stacks: If false, it works only once however many memories have it.
    """

    name: str = ""
    plan: Plan = Plan.COMMON
    family: Family | None = None
    stacks: bool = True

    def works_in(self, scenario: str) -> bool:
        is_listed = not self.scenarios or any(scenario in scenarios_named(name) for name in self.scenarios)
        return is_listed and self.family in (None, family_of(scenario))


@dataclasses.dataclass(frozen=True)
class Choice(Entry):
    """An answer to an event. After `do`, `chance` decides between `success`, then `sequel`, and `failure`."""

    points: int = 0
    stamina: int = 0
    do: tuple[RunEffect, ...] = ()
    chance: int = 1000
    success: tuple[RunEffect, ...] = ()
    failure: tuple[RunEffect, ...] = ()
    sequel: "RunEvent | None" = None

    def __post_init__(self) -> None:
        if not (0 <= self.points <= 9999 and self.stamina >= 0):
            raise GakumasError("a choice costs from 0 to 9999 P-points, and no negative stamina")
        if not 0 <= self.chance <= 1000:
            raise GakumasError("a choice's chance runs from 0 to 1000")


@dataclasses.dataclass(frozen=True)
class RunEvent(Entry):
    """A class, outing, business or story. It happens only to idols of `plan` and `character`, where given.

    Attributes:
        great: Replaces `do` on a great success in business.
        any_colours: It stands for six events, one for each way to exchange the colours.
        place: Among an exam's rewards, the place that earns it.
        weight: How often it is drawn, against the others of its pool.
    """

    do: tuple[RunEffect, ...] = ()
    great: tuple[RunEffect, ...] = ()
    choices: tuple[Choice, ...] = ()
    plan: Plan = Plan.COMMON
    character: str | None = None
    any_colours: bool = False
    place: int = 1
    weight: int = 1

    def __post_init__(self) -> None:
        if not 1 <= self.weight <= 100:
            raise GakumasError("an event's weight runs from 1 to 100")


@dataclasses.dataclass(frozen=True)
class Fact(Entry):
    """Something that only the game's server knows. `facts.ServerFacts` gives the type of each value."""

    basis: Literal["measured", "assumed"]
    value: Any
    source: str = ""
