"""The tables that a produce run reads, as one fixed-size record. `compile.run_rules` fills it from a catalogue.

Cards, items and drinks are rows of the battle's `Rules`; the tables here that share their numbering add
what matters between battles. A row that is absent is `NONE`, and a `Span` is a stretch of `RunRules.lists`.
"""

from typing import Annotated

from gakumas_acme.catalog.model.run import SCENARIOS, Action
from gakumas_acme.catalog.model.run_effects import LessonKind, Phase, RunEffectKind, Stage, Style, Venue
from gakumas_acme.catalog.tables.rules import Rules, Span
from gakumas_acme.compiled.records import Array, Float32, Int16, Int32, Record

NONE = -1
COLOURS = 3
RARITIES = 3  # Of rewards: R, SR and SSR.
MOST_WEEKS = 32
MOST_ACTIONS = 4
MOST_CALENDARS = 4
MOST_LESSON_TIERS = 8
MOST_RIVALS = 5
MOST_PLACES = 3
MOST_CURVE_POINTS = 12
STAR_CURVE_POINTS = 3
MOST_POOLS = 96
MOST_CUSTOMISATIONS = 4
CHALLENGE_SLOTS = 3


class CardFilter(Record):
    """Passes a card that has any of the labels or is one of the listed cards."""

    labels: Int32  # A bit for each `Label`.
    cards: Span


class RunCard(Record):
    labels: Int32
    plain: Int16  # The same card with no upgrade, which is its identity.
    upgraded: Int16
    rarity: Int16  # From 0 for R; N is -1.
    unlock_level: Int16
    unique: bool
    customised: Annotated[Array[Int16], MOST_CUSTOMISATIONS]
    customisation_prices: Annotated[Array[Int16], MOST_CUSTOMISATIONS]


class RunItem(Record):
    labels: Int32  # Those of the buffs, stances and cards that it mentions.
    passives: Span


class ChallengeRow(Record):
    item_row: int
    perfect_bonus: int
    audition_growth: int


class OfferRow(Record):
    """Where rewards are drawn from: a rarity by weight, and then a candidate of the idol's style."""

    weights: Annotated[Array[Int32], RARITIES]
    upgrade_chances: Annotated[Array[Int32], RARITIES]
    candidates: Annotated[Array[Array[Span]], len(Style), RARITIES]


class RunEffectRow(Record):
    kind: RunEffectKind
    value: int
    source: int  # By kind: an offer, a card, an item, a drink, or the battle's effects.
    targets: CardFilter
    random: bool
    optional: bool
    offered: bool


class PassiveRow(Record):
    phase: Phase
    lesson: int  # This and the next three are NONE for any.
    colour: int
    venue: int
    stage: int
    least_parameters: Annotated[Array[int], COLOURS]
    most_parameters: Annotated[Array[int], COLOURS]
    least_stamina: int  # In thousandths of the maximum.
    most_stamina: int
    least_points: int
    least_cards: int
    counted_cards: CardFilter
    card: CardFilter
    chance: int
    limit: int
    every: int
    level: int
    until: int
    scenarios: int  # A bit for each scenario in which it is held.
    stacks: bool
    effects: Span
    usual_gain: int  # The parameters that it gives on an average occasion, for observations.


class ChoiceRow(Record):
    points: int
    stamina: int
    chance: int
    effects: Span
    success: Span
    failure: Span
    sequel: int


class EventRow(Record):
    effects: Span
    great_effects: Span
    choices: Span


class Line(Record):
    upto: int
    slope: float
    intercept: float


class FitRow(Record):
    line_count: int
    lines: Annotated[Array[Line], 4]
    most: int


class AuditionFits(Record):
    votes: FitRow
    parameters: Annotated[Array[FitRow], COLOURS]


class ExamRow(Record):
    """Colours are by rank here, the highest criterion first."""

    tier: int
    turns: int
    criteria: Annotated[Array[int], COLOURS]
    curve_points: int
    curve: Annotated[Array[Array[Int32]], MOST_CURVE_POINTS, 1 + COLOURS]
    rival_count: int
    rivals: Annotated[Array[Array[Int32]], MOST_RIVALS, 2]
    passing_place: int
    base_score: int
    cap: int
    votes_needed: int
    vote_baseline: int
    star_curve: Annotated[Array[Array[Int32]], STAR_CURVE_POINTS, 2]  # Star power, and the factor there.
    affection_needed: int
    gimmicks: int
    fits: int
    fit_stretch: float
    fit_scale: float


class LessonRow(Record):
    kind: LessonKind
    turns: int
    clear: int
    perfect: int
    gimmicks: int


class SyllabusRow(Record):
    """What a scenario sets before one idol."""

    exams: Annotated[Array[Span], len(Stage)]  # The lowest tier first.
    lessons: Annotated[Array[Array[Int16]], len(LessonKind), MOST_LESSON_TIERS]
    challenges: Annotated[Array[Span], CHALLENGE_SLOTS]


class IdolRow(Record):
    style: Style
    colours: Annotated[Array[int], COLOURS]  # By rank.
    parameters: Annotated[Array[int], COLOURS]
    growth: Annotated[Array[int], COLOURS]
    stamina: int
    signature_card: int
    upgraded_card_rank: int
    second_card: int
    upgraded_second_card_rank: int
    items: Annotated[Array[Array[int]], 2, 2]  # By whether her rank, and then her potential, has changed it.
    ranked_item_rank: int
    upgraded_item_potential: int
    top_rank: int
    top_potential: int
    top_affection: int
    top_true_ends: int
    top_exam_bonus: int
    extra_drink_affection: int  # From this affection on she has a fourth drink slot.
    training: Span
    potential: Span
    affection: Span
    true_ends: Span
    growth_events: Span
    prima_stella: Span
    pools: Annotated[Array[Span], MOST_POOLS]
    syllabuses: Annotated[Array[SyllabusRow], len(SCENARIOS)]


class SupportRow(Record):
    colour: int  # NONE for an assist card.
    top_level: int
    upgrade_permil: int
    top_upgrade_bonus: int
    passives: Span
    gift_card: int  # What its first event gives, if that is a card or an item.
    gift_item: int


class WeekRow(Record):
    stage: Stage
    may_rest: bool
    action_count: int
    actions: Annotated[Array[Action], MOST_ACTIONS]
    # A lesson's tier or a pool; for business, the first venue's.
    details: Annotated[Array[int], MOST_ACTIONS]


class Bands(Record):
    count: int
    limits: Annotated[Array[int], 10]
    rates: Annotated[Array[int], 10]


class PracticeRow(Record):
    """The ends of the ranges that `practice` draws a set-up from, the weak end first."""

    cards: Annotated[Array[Float32], 2]
    parameters: Annotated[Array[Float32], 2]
    polish: Annotated[Array[Float32], 2]
    affection: Annotated[Array[Float32], 2]
    star_power: Annotated[Array[Float32], 2]
    first_round: Annotated[Array[Float32], 2]
    lesson_weeks: Span
    exam_week: int


class StageRow(Record):
    """The weeks that lead up to an exam, and that exam's rewards."""

    lesson_rewards: Span
    supplies: Span
    self_lesson_gains: Annotated[Array[int], 2]  # Normal, then SP.
    self_lesson_costs: Annotated[Array[int], 2]
    self_lesson_points: int
    great_success_total: int
    reward_pool: int
    practice: PracticeRow


class ShopRow(Record):
    cards: int
    drinks: int
    upgrade: int  # This and the next are effects.
    removal: int
    card_prices: Annotated[Array[Array[int]], RARITIES, 2]
    drink_prices: Annotated[Array[int], RARITIES]
    service_prices: Span
    sale_permil: int


class ScenarioRow(Record):
    family: int  # Its place in `FAMILIES`.
    has_whole_run: bool
    splits_lessons: bool
    has_guidance: bool
    parameter_cap: int
    most_cap_bonus: int
    first_round_permil: int  # How much the mid exam's score counts in the final; 0 if it does not.
    starting_points: int
    rest_limit: int
    rest_permil: int
    pass_permil: int
    exam_heal_permil: int
    guidance_cards: int
    retries: int
    growth_events: int
    sp_chance: int
    support_upgrade_parameter: int
    calendar_count: int
    calendars: Annotated[Array[Array[WeekRow]], MOST_CALENDARS, MOST_WEEKS]
    stages: Annotated[Array[StageRow], len(Stage)]
    opening_pool: int
    passives: Span
    easy_items: Span
    lesson_points: Annotated[Array[int], len(LessonKind)]
    perfect_rewards: Span
    legend_cards: Annotated[Array[Span], len(Style)]  # One may be taken after the mid exam.
    venue_stamina: Annotated[Array[int], len(Venue)]
    shop: ShopRow
    vote_curve_points: int
    vote_curve: Annotated[Array[Array[Int32]], MOST_CURVE_POINTS, 2]
    parameter_permil: int
    place_points: Annotated[Array[int], MOST_PLACES]
    mid_bands: Bands
    final_bands: Bands
    vote_bands: Bands
    star_permil: int
    most_earlier_stars: int
    final_star_points: int
    final_stars: Annotated[Array[Array[Int32]], MOST_CURVE_POINTS, 2]
    evaluation_offset: int
    grade_thresholds: Span
    idols: Span
    decks: Annotated[Array[Span], len(Style)]
    abilities: Annotated[Array[Span], len(Style)]  # Of memories.
    lesson_scenario: int  # Whose lessons a practice borrows.


class RunRules(Record):
    scenarios: Annotated[Array[ScenarioRow], len(SCENARIOS)]
    # What accounts and practice decks are drawn from.
    top_producer_level: int
    producer_skills: Span
    ordinary_cards: int
    style_cards: int
    rare_cards: int
    ordinary_drinks: int
    # By colour, then the assist cards.
    supports_by_style: Annotated[Array[Array[Span]], len(Style), COLOURS + 1]
    idols: Annotated[Array[IdolRow], 512]
    supports: Annotated[Array[SupportRow], 1024]
    exams: Annotated[Array[ExamRow], 8192]
    fits: Annotated[Array[AuditionFits], 64]
    lessons: Annotated[Array[LessonRow], 2048]
    events: Annotated[Array[EventRow], 8192]
    choices: Annotated[Array[ChoiceRow], 8192]
    passives: Annotated[Array[PassiveRow], 8192]
    effects: Annotated[Array[RunEffectRow], 4096]
    offers: Annotated[Array[OfferRow], 256]
    cards: Annotated[Array[RunCard], Rules.dtype["cards"].shape[0]]
    items: Annotated[Array[RunItem], Rules.dtype["items"].shape[0]]
    challenges: Annotated[Array[ChallengeRow], 2048]
    drink_rarities: Annotated[Array[int], Rules.dtype["drinks"].shape[0]]
    drink_unlock_levels: Annotated[Array[int], Rules.dtype["drinks"].shape[0]]
    lists: Annotated[Array[Int32], 131072]
