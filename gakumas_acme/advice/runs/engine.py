"""The compiled side of advice on runs: doors into the run's rules, and the loop that plays runs to their end."""

from typing import Annotated

from gakumas_acme.battle.flow import start_battle
from gakumas_acme.battle.state import is_over
from gakumas_acme.catalog.model.run_effects import Phase
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import COLOURS, NONE, RunRules
from gakumas_acme.compiled.chance import derive
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.memory import copy_bytes
from gakumas_acme.compiled.records import Array, Int16, Int32, Record
from gakumas_acme.envs.limits import MOST_DECISIONS
from gakumas_acme.envs.worlds import copy_run, redraw_secrets
from gakumas_acme.players.projection import Projection
from gakumas_acme.players.scripted import Price, Script, scripted_option
from gakumas_acme.produce import results, weeks
from gakumas_acme.produce.accounts import begin, equip
from gakumas_acme.produce.agenda import announce_phase, push
from gakumas_acme.produce.exams import open_exam, settle, weight_of_turns
from gakumas_acme.produce.flow import advance, decide, start_run
from gakumas_acme.produce.holdings import hold_item
from gakumas_acme.produce.passives import conditions_hold, origin_of
from gakumas_acme.produce.state import MOST_CARDS, Account, Decision, Move, Option, Run, Step

NEVER = 1_000  # A week that no run reaches.
_ACCOUNT_BYTES = Account.dtype.itemsize
_OPTION_BYTES = Option.dtype.itemsize


class Deck(Record):
    card_count: int
    deck: Annotated[Array[Int16], MOST_CARDS]


_DECK_BYTES = Deck.dtype.itemsize


class Choice(Record):
    """What a run does at the decision that is asked about. The scripted player takes all later decisions."""

    option: Option
    asked_row: int  # The effect that the option answers, or NONE.
    leaves: bool  # It then leaves this week's shop or guidance, so that one purchase is judged alone.
    exam_deck: Deck  # Unless it is empty, it sits every exam in place of the run's own deck.


class Ending(Record):
    evaluation: Int32
    grade: Int32
    passed: bool
    cut_short: bool  # A battle reached the limit on decisions, which ended the run there.


class Bench(Record):
    """What one thread works in."""

    run: Run
    projection: Projection
    exam_deck: Deck


@entry_point
def resume(run: Run, rules: Rules, run_rules: RunRules) -> None:
    """Drops the open decision, and works through the agenda up to the next one."""
    run.decision, run.option_count = Decision.NONE, 1
    run.options[0].move, run.options[0].price = Move.DECLINE, 0
    decide(run, rules, run_rules, 0)


@entry_point
def plan_step(run: Run, step: int, row: int, detail: int) -> None:
    push(run, step, row, detail)


@entry_point
def plan_effect(run: Run, passive: int, effect: int) -> None:
    """Plans one effect of the held passive at this place, as if the passive had fired."""
    push(run, Step.EFFECT, effect, origin_of(run.passives[passive]))


@entry_point
def take_item(run: Run, run_rules: RunRules, item: int) -> None:
    hold_item(run, run_rules, item)


@entry_point
def is_due(run: Run, run_rules: RunRules, passive: int) -> bool:
    """Whether the conditions of the held passive at this place hold now."""
    return conditions_hold(run, run_rules, run_rules.passives[run.passives[passive].row], NONE)


@entry_point
def set_out(run: Run, rules: Rules, run_rules: RunRules, scenario: int, own_item: int) -> None:
    """Gives the run all that `run.account` brings to its start. `own_item` replaces the idol's, unless NONE."""
    begin(run, run_rules, scenario, 0)
    if own_item != NONE:
        run.item_count = run.passive_count = run.phases = 0
        take_item(run, run_rules, own_item)
    equip(run, run_rules)
    announce_phase(run, Phase.RUN_START)
    resume(run, rules, run_rules)
    while run.decision != Decision.OVER:
        decide(run, rules, run_rules, 0)


@entry_point
def take_step(run: Run, rules: Rules, run_rules: RunRules, step: int, row: int) -> None:
    """Takes one step and no more, so that a decision stays open even if it has only one option."""
    run.decision, run.option_count = Decision.NONE, 0
    push(run, step, row, 1)
    advance(run, rules, run_rules, 1)


@entry_point
def begin_action(run: Run, run_rules: RunRules, option: Option) -> None:
    """Puts a week's action on the agenda, without working through it."""
    weeks.take_action(run, run_rules, option)


@compiled
def _starts_exam(run: Run) -> bool:
    return run.decision == Decision.BATTLE and run.exam != NONE and run.battle.decisions == 0


@compiled
def _swap_decks(run: Run, deck: Deck) -> None:
    run.card_count, deck.card_count = deck.card_count, run.card_count
    for place in range(MOST_CARDS):
        run.deck[place], deck.deck[place] = deck.deck[place], run.deck[place]


@entry_point
def _reopen_exam(run: Run, rules: Rules, run_rules: RunRules, exam: int, deck: Deck) -> None:
    """Starts this exam in place of the one that has just begun, with this deck unless it is empty."""
    has_deck = deck.card_count > 0
    if has_deck:
        _swap_decks(run, deck)
    open_exam(run, rules, run_rules, exam)
    if has_deck:
        _swap_decks(run, deck)  # The run keeps its own for the weeks that follow.
    start_battle(run.battle, rules)
    if is_over(run.battle):  # Its opening effects have reached the cap.
        resume(run, rules, run_rules)


@entry_point
def play_until(
    bench: Bench, scripts: Array[Script], rules: Rules, run_rules: RunRules, week: int, seed: int
) -> None:
    """The scripted player takes `bench.run` to its first decision in this week or later, or to its end.

    Each week draws its luck anew from the seed. Runs that used up different amounts of luck in one week thus
    meet the same luck again in the next, which is what makes a comparison on paired seeds sharp.
    """
    run, seeded_week = bench.run, bench.run.week
    while run.decision != Decision.OVER and run.week < week:
        if run.decision == Decision.BATTLE and run.battle.decisions >= MOST_DECISIONS:
            return
        if run.week != seeded_week:
            seeded_week = run.week
            redraw_secrets(run, rules, run_rules, derive(seed, 1 + run.week))
        if bench.exam_deck.card_count and _starts_exam(run):
            _reopen_exam(run, rules, run_rules, run.exam, bench.exam_deck)
            if not _starts_exam(run):
                continue
        decide(run, rules, run_rules, scripted_option(scripts, bench.projection, run, rules, run_rules))


@compiled
def _note_ending(ending: Ending, run: Run, run_rules: RunRules) -> None:
    ending.evaluation = results.evaluation(run, run_rules)
    ending.grade = results.grade_of(run_rules, run.scenario, ending.evaluation)
    ending.passed, ending.cut_short = run.completed, run.decision != Decision.OVER


@compiled
def _finish(
    ending: Ending, bench: Bench, scripts: Array[Script], rules: Rules, run_rules: RunRules, seed: int
) -> None:
    play_until(bench, scripts, rules, run_rules, NEVER, seed)
    _note_ending(ending, bench.run, run_rules)


@compiled
def _enter_tier(bench: Bench, rules: Rules, run_rules: RunRules, exam: int) -> None:
    """Memories' abilities fire by chance before the tier is asked, so each run rolls them for itself."""
    run = bench.run
    resume(run, rules, run_rules)
    while run.decision not in (Decision.BATTLE, Decision.OVER):
        decide(run, rules, run_rules, 0)
    if _starts_exam(run):
        _reopen_exam(run, rules, run_rules, exam, bench.exam_deck)


@compiled
def _take_choice(
    bench: Bench, scripts: Array[Script], rules: Rules, run_rules: RunRules, choice: Choice
) -> None:
    run, week = bench.run, bench.run.week
    if choice.option.move == Move.ENTER_TIER:
        _enter_tier(bench, rules, run_rules, choice.option.row)
        return
    run.decision, run.option_count = Decision.NONE, 1
    run.asking.row, run.asking.detail = choice.asked_row, 1
    copy_bytes(run.options[0], choice.option, _OPTION_BYTES)
    decide(run, rules, run_rules, 0)
    while choice.leaves and run.week == week and run.decision not in (Decision.BATTLE, Decision.OVER):
        may_leave = run.decision in (Decision.SHOP, Decision.GUIDANCE)  # Leaving is their first option.
        option = 0 if may_leave else scripted_option(scripts, bench.projection, run, rules, run_rules)
        decide(run, rules, run_rules, option)


@entry_point
def play_choice(
    endings: Array[Ending],
    benches: Array[Bench],
    scripts: Array[Script],
    rules: Array[Rules],
    run_rules: Array[RunRules],
    starts: Array[Run],
    choice: Choice,
    seed: int,
    first: int,
) -> None:
    """Plays the runs numbered from `first`. The seed and a run's number fix its start and its luck."""
    bench = benches[0]
    copy_bytes(bench.exam_deck, choice.exam_deck, _DECK_BYTES)
    if choice.exam_deck.card_count:
        # The scripted player picks a tier for a deck that has grown since the last one, and this deck has not.
        scripts[run_rules[0].scenarios[starts[0].scenario].family].prices[Price.FORM_GROWTH] = 1.0
    for index in range(len(endings)):
        own_seed = derive(seed, first + index)
        copy_run(bench.run, starts[(first + index) % len(starts)])
        redraw_secrets(bench.run, rules[0], run_rules[0], derive(own_seed, 0))
        _take_choice(bench, scripts, rules[0], run_rules[0], choice)
        _finish(endings[index], bench, scripts, rules[0], run_rules[0], own_seed)


@entry_point
def play_accounts(
    endings: Array[Ending],
    benches: Array[Bench],
    scripts: Array[Script],
    rules: Array[Rules],
    run_rules: Array[RunRules],
    scenario: int,
    accounts: Array[Account],
    seeds: Array[int],
) -> None:
    """Plays one whole run of each account, with the seed at the same place."""
    bench = benches[0]
    for index in range(len(endings)):
        copy_bytes(bench.run.account, accounts[index], _ACCOUNT_BYTES)
        start_run(bench.run, rules[0], run_rules[0], scenario, seeds[index])
        _finish(endings[index], bench, scripts, rules[0], run_rules[0], seeds[index])


@entry_point
def end_exams(
    endings: Array[Ending],
    benches: Array[Bench],
    scripts: Array[Script],
    rules: Array[Rules],
    run_rules: Array[RunRules],
    start: Run,
    scores: Array[int],
    place: int,
) -> None:
    """Ends the final exam that is open in `start` with each of these scores, and has the rules pay for it.

    With a place of 0, a score's number draws its rivals. Each colour scores its share of the multipliers.
    """
    bench, tables = benches[0], run_rules[0]
    run, exam, colours = bench.run, tables.exams[start.exam], tables.idols[start.account.idol].colours
    total = 0
    for rank in range(COLOURS):
        total += weight_of_turns(start, tables, exam, rank)
    for index in range(len(endings)):
        copy_run(run, start)
        redraw_secrets(run, rules[0], tables, index)
        run.battle.stats[Stat.SCORE] = scores[index]
        for rank in range(COLOURS):
            run.battle.colour_scores[colours[rank]] = (
                scores[index] * weight_of_turns(start, tables, exam, rank) // total
            )
        settle(run, tables)
        if place:
            run.place, run.passed = place, True
        push(run, Step.END_EXAM, NONE, 0)
        resume(run, rules[0], tables)
        _finish(endings[index], bench, scripts, rules[0], tables, index)
