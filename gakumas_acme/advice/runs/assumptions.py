"""Which of the odds that only the game's server knows an answer depends on, where those are not measured."""

from collections.abc import Iterable, Sequence

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.run import family_of
from gakumas_acme.files.notes import note
from gakumas_acme.files.wording import say
from gakumas_acme.produce.state import Move

# No fact gives these: the rules draw a pool's events with equal odds, and rivals' scores evenly from a range.
_ALWAYS_ASSUMED = ("event_pools", "rivals")
_DRAWS = ("card_odds", "drink_odds")
_OF_MOVES = {
    Move.LESSON: ("lesson_rewards", "lesson_points", "card_odds"),
    Move.SELF_LESSON: ("self_lesson_points",),
    Move.CLASS: ("event_pools", "card_odds"),
    Move.OUTING: ("event_pools", *_DRAWS),
    Move.BUSINESS: ("event_pools", "venue_stamina", "great_success_totals"),
    Move.VISIT: ("event_pools", "great_success_totals", *_DRAWS),
    Move.SHOP: ("shop", *_DRAWS),
    Move.SUPPLY: ("supplies", *_DRAWS),
    Move.REROLL: ("card_odds",),
    Move.RESTOCK: ("shop", *_DRAWS),
}
_OF_LATER_WEEKS = ("event_pools", "support_event_chances", "shop", *_DRAWS)


def behind_move(data: GameData, scenario: str, stage: str, move: Move) -> list[str]:
    """The assumed facts that decide what this move itself gives."""
    is_exam = move in (Move.EXAM, Move.ENTER_TIER)
    names = (
        ("rivals", "vote_curve", f"{stage}_fits", "lower_tier_permil") if is_exam else _OF_MOVES.get(move, ())
    )
    return _assumed(data, scenario, names)


def behind_run(data: GameData, scenario: str, has_weeks_left: bool) -> list[str]:
    """The assumed facts that the rest of the run depends on, whatever is chosen now."""
    return _assumed(data, scenario, ("rivals", "vote_curve", *(_OF_LATER_WEEKS if has_weeks_left else ())))


def note_assumed(key: str, facts: Sequence[str]) -> None:
    if facts:
        note(say(key, say("runs.comma").join(dict.fromkeys(say(f"odds.{fact}") for fact in facts))))


def _assumed(data: GameData, scenario: str, names: Iterable[str]) -> list[str]:
    def is_assumed(name: str) -> bool:
        narrowest_first = (f"{scenario}.{name}", f"{family_of(scenario)}.{name}", name)
        facts = [data.catalog.facts[id_] for id_ in narrowest_first if id_ in data.catalog.facts]
        return facts[0].basis == "assumed" if facts else name in _ALWAYS_ASSUMED

    return list(filter(is_assumed, names))
