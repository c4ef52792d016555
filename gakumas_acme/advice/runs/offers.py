"""Turns what a question says is on offer into options of the rebuilt run."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from gakumas_acme.advice.question import ALL
from gakumas_acme.advice.runs import engine
from gakumas_acme.advice.runs.engine import Choice
from gakumas_acme.advice.runs.firings import rows_of
from gakumas_acme.advice.runs.question import REST, RunQuestion
from gakumas_acme.advice.runs.rebuild import action_word, week_actions
from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.battle import CardChoice
from gakumas_acme.catalog.model.run import Action
from gakumas_acme.catalog.model.run_effects import Phase, RunEffectKind
from gakumas_acme.catalog.readers.name_lists import NameLists, under
from gakumas_acme.catalog.tables.run_rules import NONE
from gakumas_acme.envs.loadouts import card_row
from gakumas_acme.errors import GakumasError, spelt_by, unknown_name
from gakumas_acme.files.names import complete, split_upgrade
from gakumas_acme.files.notes import note
from gakumas_acme.files.wording import say
from gakumas_acme.produce.state import MOST_POINTS, Move, Option, Run, Step

_CERTAIN = 10_000  # In thousandths, beyond the reach of any other bonus to a chance.
_TAKING = {"cards": Move.TAKE_CARD, "drinks": Move.TAKE_DRINK, "items": Move.TAKE_ITEM}
_SERVICES = {"upgrade": Move.BUY_UPGRADE, "removal": Move.BUY_REMOVAL, "restock": Move.RESTOCK}


@dataclasses.dataclass(frozen=True)
class Offer:
    """A decision, the choices that it offers, and an array of `Run`s that stand at it."""

    decision: str
    choices: list[Choice]
    starts: Any


def open_offer(question: RunQuestion, runs: Any, data: GameData) -> Offer:
    """Moves the runs, which `rebuild` made, to the question's decision."""
    actions = week_actions(data, runs[0].scenario, runs[0].calendar, runs[0].week)
    decision = question.decision or ("tier" if Action.EXAM in actions else "week")
    if question.before_action:
        runs["agenda"]["step"][:, 0] = Step.START_WEEK
    choices = {
        (c.option.move, c.option.detail, c.option.row): c for c in _OFFERS[decision](question, runs, data)
    }
    return Offer(decision, list(choices.values()), runs)


def _choice(option: Option | tuple[int, ...], asked_row: int = NONE, leaves: bool = False) -> Choice:
    choice: Any = Choice.new()
    choice["option"], choice["asked_row"], choice["leaves"] = option, asked_row, leaves
    return choice


def _decline() -> Choice:
    return _choice((Move.DECLINE, 0, NONE, 0))


def _options(run: Run, data: GameData, step: Step, row: int = NONE) -> list[Option]:
    """What the rules offer at this step. The run is left as it was."""
    asked = run.copy()
    engine.take_step(asked, data.rules, data.run_rules, step, row)
    return list(asked.options[: asked.option_count].copy())


def _enter(runs: Any, data: GameData, move: Move, step: Step) -> None:
    """Begins the week's action. The player already sees what it does before `step`, so that part is dropped."""
    for run in runs:
        stamina = run.stamina
        engine.begin_action(run, data.run_rules, _choice((move, 0, NONE, 0)).option)
        place = run.agenda["step"][: run.work_count].tolist().index(step)
        run.stamina, run.work_count = stamina, place


def _week(question: RunQuestion, runs: Any, data: GameData) -> Iterator[Choice]:
    """While the calendar is not known, every action is rated that one of the possible calendars offers."""
    options: dict[tuple[int, int], Option] = {}
    for run in runs.copy():
        run.bonuses[RunEffectKind.SP_CHANCE] = -_CERTAIN
        for colour in question.sp:
            run.bonuses[RunEffectKind.VOCAL_SP_CHANCE + colour] = 2 * _CERTAIN
        for option in _options(run, data, Step.ASK_WEEK):
            is_lesson = option.move in (Move.LESSON, Move.SELF_LESSON)
            options.setdefault((option.move, option.detail if is_lesson else 0), option)
    actions = {action for run in runs for action in week_actions(data, run.scenario, run.calendar, run.week)}
    has_sp = not actions.isdisjoint((Action.LESSON, Action.SELF_LESSON))
    if has_sp and not question.sp:
        note(say("runs.no_sp"))
    if question.sp and not has_sp:
        raise GakumasError(f"week {question.week} has no lesson that can be an SP lesson")
    wanted = {*map(action_word, question.actions), REST, Move.PASS_WEEK.word}
    kept = [o for o in options.values() if not question.actions or action_word(Move(o.move).word) in wanted]
    if not kept:
        raise GakumasError(f"the idol lacks the stamina for {', '.join(question.actions)}")
    return map(_choice, kept)


def _venue(question: RunQuestion, runs: Any, data: GameData) -> Iterator[Choice]:
    (business,) = (o for o in _options(runs[0], data, Step.ASK_WEEK) if o.move == Move.BUSINESS)
    runs["action"] = Move.BUSINESS
    for venue in question.venues:
        if runs[0].stamina < (cost := data.run_rules.scenarios[runs[0].scenario].venue_stamina[venue]):
            raise GakumasError(f"venues: {venue.word} needs {cost} stamina")
        yield _choice((Move.VISIT, venue, business.detail + venue, 0))


def _find(data: GameData, written: str, sections: Sequence[str]) -> tuple[str, int]:
    """The section and the row of what a name means, which may be in any of these sections."""
    catalog, name = data.catalog, written
    stem, upgrade = split_upgrade(written)
    found = [s for s in sections if catalog.matching(s, written)] or [
        s for s in sections if catalog.matching(s, stem)
    ]
    if not found:
        what, names = (
            " or ".join(s.removesuffix("s") for s in sections),
            {s: catalog.names(s) for s in sections},
        )
        every = [name for listed in names.values() for name in listed]
        if not (whole := complete(what, stem, every)):
            raise unknown_name(what, written, every)
        name, found = whole + "+" * upgrade, [section for section in sections if whole in names[section]]
    if found[0] == "cards":
        return "cards", card_row(data, CardChoice(name))
    return found[0], getattr(data.index, found[0])[catalog.find(found[0], name)]


def _reward(question: RunQuestion, runs: Any, data: GameData) -> Iterator[Choice]:
    with under("rewards"):
        names = NameLists(data.catalog).split(list(_TAKING), question.rewards)
        found = [_find(data, name, list(_TAKING)) for _, name in names]
    for section, row in found:
        yield _choice((_TAKING[section], 0, row, 0))
    yield _decline()
    if question.rerolls and all(section == "cards" for section, _ in found):
        stage = data.run_rules.scenarios[runs[0].scenario].stages[runs[0].stage]
        effects = [*rows_of(data, stage.lesson_rewards), *rows_of(data, stage.supplies)]
        offers = [row for row in effects if data.run_rules.effects[row].kind == RunEffectKind.CARD_REWARD]
        yield from (_choice((Move.REROLL, 0, NONE, 0), row) for row in offers[:1])


def _shop(question: RunQuestion, runs: Any, data: GameData) -> Iterator[Choice]:
    _enter(runs, data, Move.SHOP, Step.ASK_SHOP)
    note(say("runs.one_purchase"))
    with under("shop"):
        sections = ("cards", "drinks")
        for place, name in NameLists(data.catalog).split(sections, [ware.name for ware in question.shop]):
            option, price = _ware(runs[0], name, data), None if place is None else question.shop[place].price
            if option is not None and price is not None:
                option.price = price
            elif option is not None and option.price:
                note(say("runs.usual_prices"))
            if option is None or option.price > runs[0].points:
                note(say("runs.cannot_buy", name))
                continue
            if option.move == Move.RESTOCK:
                left = runs["bonuses"][:, RunEffectKind.RESTOCKS]
                left[:] = left.clip(min=1)
            yield _choice(option, leaves=option.move != Move.RESTOCK)
    yield _decline()


def _ware(run: Run, name: str, data: GameData) -> Option | None:
    """The option to buy this from a shop that has nothing else, or None if the rules would not sell it."""
    run = run.copy()
    shop = run.shop
    run.points, run.bonuses[RunEffectKind.RESTOCKS] = MOST_POINTS, 1
    shop.cards[:], shop.drinks[:], shop.has_upgrade, shop.has_removal = NONE, NONE, True, True
    if service := spelt_by(name, _SERVICES):
        move = _SERVICES[service[0]]
    else:
        section, row = _find(data, name, ("cards", "drinks"))
        move = Move.BUY_CARD if section == "cards" else Move.BUY_DRINK
        getattr(shop, section)[-1] = row  # The first place of a shelf is on sale.
    return next((option for option in _options(run, data, Step.ASK_SHOP) if option.move == move), None)


def _picked(
    key: str, question: RunQuestion, run: Run, options: Sequence[Option], data: GameData
) -> list[Option]:
    """Of the options on cards of the deck, those on the cards that the question lists under this key."""
    written, deck = getattr(question, key), run.deck[: run.card_count].tolist()
    # Copies of a card are one option.
    options = [o for o in options if o.move != Move.DECLINE and deck.index(deck[o.detail]) == o.detail]
    if len(written) == 1 and spelt_by(written[0].id, [ALL]):
        return options
    with under(key):
        held = tuple(data.index.card_keys[row].id for row in deck)
        rows = [card_row(data, card) for card in NameLists(data.catalog).cards(written, held)]
        for row in rows:
            if row not in deck:
                raise GakumasError(f"{data.card_name(row)} is not in the deck")
            if all(deck[option.detail] != row for option in options):
                raise GakumasError(f"the rules, or the P-points, do not allow that for {data.card_name(row)}")
    return [option for option in options if deck[option.detail] in rows]


def _upgrade(question: RunQuestion, runs: Any, data: GameData) -> list[Choice]:
    effect = data.run_rules.scenarios[runs[0].scenario].shop.upgrade
    options = _picked("upgrade", question, runs[0], _options(runs[0], data, Step.PICK_CARD, effect), data)
    return [*(_choice(option, effect) for option in options), _decline()]


def _remove(question: RunQuestion, runs: Any, data: GameData) -> list[Choice]:
    effect = data.run_rules.scenarios[runs[0].scenario].shop.removal
    options = _picked("remove", question, runs[0], _options(runs[0], data, Step.PICK_CARD, effect), data)
    return [*(_choice(option, effect) for option in options), _decline()]


def _customise(question: RunQuestion, runs: Any, data: GameData) -> list[Choice]:
    _enter(runs, data, Move.GUIDANCE, Step.ASK_GUIDANCE)
    note(say("runs.one_purchase"))
    options = _picked("customise", question, runs[0], _options(runs[0], data, Step.ASK_GUIDANCE), data)
    return [*(_choice(option, leaves=True) for option in options), _decline()]


def _tier(question: RunQuestion, runs: Any, data: GameData) -> list[Choice]:
    """The stamina is that after the heal before an exam. Memories' abilities have yet to fire."""
    _enter(runs, data, Move.EXAM, Step.ASK_TIER)
    for run in runs:
        engine.plan_step(run, Step.ASK_TIER, NONE, 0)
        engine.plan_step(run, Step.FIRE, NONE, Phase.EXAM_START)
    options = {int(option.detail): option for option in _options(runs[0], data, Step.ASK_TIER)}
    if closed := set(question.tiers) - options.keys():
        raise GakumasError(f"the votes and affection open the tiers {list(options)}, and not {min(closed)}")
    return [_choice(options[tier]) for tier in question.tiers or options]


_OFFERS: dict[str, Callable[[RunQuestion, Any, GameData], Iterable[Choice]]] = {
    "week": _week,
    "venue": _venue,
    "reward": _reward,
    "shop": _shop,
    "upgrade": _upgrade,
    "remove": _remove,
    "customise": _customise,
    "tier": _tier,
}
