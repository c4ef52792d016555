"""What the player can see of a game. No field depends on the draw order or on what chance will bring.

Stats, colours, moves and the like are named as packs spell them. Factors and multipliers are in thousandths.
"""

from dataclasses import dataclass

from gakumas_acme.catalog.model.effect import Effect

Amounts = dict[str, int]  # By name, leaving out zeros.


@dataclass(frozen=True)
class Named:
    """A card, drink or item, or another source of effects."""

    kind: str  # card, drink, item, gimmick, support, or ability: what a memory or an event gives.
    id: str
    name: str  # A card's has a `+` for each upgrade.
    row: int  # In the data's table of its kind.


@dataclass(frozen=True)
class CardView(Named):
    growth: Amounts


@dataclass(frozen=True)
class HandCardView(CardView):
    option: int  # The number of the option that plays it, if it can be played.
    cost: int  # As it would be paid now.
    is_supported: bool  # A support card has upgraded it for this turn.


@dataclass(frozen=True)
class EffectView:
    row: int
    effect: Effect


@dataclass(frozen=True)
class LastingView(EffectView):
    source: Named
    turns: int | None  # Left, or until a delay is due. None for no limit, as for `times`.
    times: int | None


@dataclass(frozen=True)
class GimmickView(EffectView):
    turn: int
    is_trouble: bool


@dataclass(frozen=True)
class ChoiceView(EffectView):
    """An effect that waits for the player to choose cards."""

    source: Named
    picks_left: int


@dataclass(frozen=True)
class TurnView:
    colour: str
    multiplier: int


@dataclass(frozen=True)
class BattleView:
    kind: str  # lesson, sp_lesson or exam.
    stage: str | None  # Of a scenario's exam: mid, mid2 or final.
    tier: int | None  # Of an exam that comes in several.
    plan: str
    turns: tuple[TurnView, ...]  # From the first. Added turns repeat the last.
    line: int  # The score with even odds to pass, or 0 if there is nothing to pass.
    cap: int  # The score that ends the battle, or 0.
    rivals: tuple[tuple[int, int], ...]  # The least and the most that each may score.
    passing_place: int
    items: tuple[Named, ...]
    gimmicks: tuple[GimmickView, ...]
    turn: int
    turns_left: int
    score: int
    stamina: int
    statuses: Amounts  # Genki, buffs, debuffs and modifiers.
    stats: Amounts  # Every number of the battle: those above, and counters such as `cards_played`.
    stance: str
    hand: tuple[HandCardView, ...]
    draw_pile: tuple[CardView, ...]  # This and the next three are sorted by card, not in their true order.
    discard: tuple[CardView, ...]
    lost: tuple[CardView, ...]
    hold: tuple[CardView, ...]
    drinks: tuple[Named, ...]
    lasting: tuple[LastingView, ...]
    choice: ChoiceView | None
    is_over: bool


@dataclass(frozen=True)
class RunView:
    scenario: str
    decision: str  # What is being asked, such as battle, week, reward or shop; or over.
    week: int  # From 1.
    calendar: tuple[tuple[str, ...], ...]  # The actions that each week offers.
    parameters: Amounts
    parameter_cap: int
    stamina: int  # During a battle, this and `drinks` are as they were on entering it.
    max_stamina: int
    points: int
    votes: int
    exams_passed: int
    is_completed: bool  # The final exam was passed.
    deck: tuple[Named, ...]
    drinks: tuple[Named, ...]
    items: tuple[Named, ...]


@dataclass(frozen=True)
class OptionView:
    number: int
    kind: str  # In a battle: play, drink, skip, choose or decline. Between battles, a move such as take_card.
    subject: Named | None
    preview: Amounts  # What it would change, as far as the player can foresee.
    detail: str | None = None  # A lesson's colour, a venue, or the number of an answer or a tier.
    price: int = 0  # In P-points.


@dataclass(frozen=True)
class GameView:
    idol: str | None  # None for a loadout.
    battle: BattleView | None  # None between a run's battles.
    run: RunView | None  # None for a single lesson or exam.
    options: tuple[OptionView, ...]  # All that the decision offers, on whichever page.
    actions: dict[int, OptionView]  # What each legal action stands for.
    is_finished: bool


@dataclass(frozen=True)
class HitView:
    """How the last hit of an effect was worked out."""

    factors: dict[str, int]  # The fields of `battle.state.Hit`.
    growth: int  # How much of the printed points the card has grown by.
    buffs: Amounts  # The points that each status added.
    statuses: dict[str, tuple[str, ...]]  # Those behind the factors `condition` and `boost`.


@dataclass(frozen=True)
class EventView:
    """What one effect, or one moment of the turn, did."""

    turn: int
    cause: str  # card, drink, item, gimmick, cost, put_away, skip, or a moment of the turn.
    source: Named | None
    effect: EffectView | None
    changes: Amounts
    routine: Amounts  # The card uses and the turns that ran down as they always do.
    stance: str | None  # The new stance, if it changed.
    hit: HitView | None
    cards: dict[str, tuple[Named, ...]]  # By the pile that they entered, or `played` or `changed`.
    has_reshuffled: bool  # The discard went back into the draw pile.
    is_idle: bool = False  # The effect left the battle as it was.
    is_routine: bool = False  # It only did what every turn or every play does.


@dataclass(frozen=True)
class HoldingChange:
    change: str  # gained, removed, upgraded or customised.
    subject: Named  # A card, as it now is, or a drink or an item.
    was: Named | None = None  # The card before it was upgraded or customised.


@dataclass(frozen=True)
class RunEventView:
    """What one cause did to a run, between battles."""

    week: int
    cause: str  # A week's action, a moment such as lesson_reward, or passive or support_event.
    source: Named | None  # Whose passive or event it was.
    changes: Amounts
    holdings: tuple[HoldingChange, ...]


@dataclass(frozen=True)
class ForcedWeek:
    """A week that left the player only one action, which took itself."""

    run: RunView
    option: OptionView
    events: list[RunEventView]


@dataclass(frozen=True)
class EvaluationView:
    parts: Amounts  # They add up to the evaluation.
    thresholds: dict[str, int]  # The least evaluation of each of the scenario's grades, lowest first.
