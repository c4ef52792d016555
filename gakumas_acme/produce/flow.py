"""Plays a produce run: `start_run`, then `decide` until `run.decision` is `Decision.OVER`.

Options are numbered from 0 to `option_count(run)`. In a battle they are the entries of `run.battle.options`,
and otherwise those of `run.options`. A decision outside a battle that has only one option takes itself.
Replays call the halves of `decide` instead, `choose` and then `advance`, to watch one step at a time.
"""

from gakumas_acme.battle.flow import act, start_battle
from gakumas_acme.battle.state import CapacityError, is_over
from gakumas_acme.catalog.model.run_effects import Phase, RunEffectKind
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import NONE, RunRules
from gakumas_acme.compiled.chance import below
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.errors import GakumasError
from gakumas_acme.produce import lessons, offers, results, shop, weeks
from gakumas_acme.produce.accounts import begin, equip
from gakumas_acme.produce.agenda import announce_phase, push
from gakumas_acme.produce.effects import apply_effect
from gakumas_acme.produce.exams import open_exam
from gakumas_acme.produce.holdings import change_points
from gakumas_acme.produce.passives import fire, try_passive
from gakumas_acme.produce.state import Decision, Move, Option, Run, Step

# Between two decisions. The start of a run, which takes the most, takes about a hundred.
_MOST_STEPS = 100_000


@compiled
def option_count(run: Run) -> int:
    return int(run.battle.option_count) if run.decision == Decision.BATTLE else run.option_count


@compiled
def number_of(run: Run, battle_option: int) -> int:
    """The number by which `decide` knows one of the battle's options."""
    number = 0
    while number < run.battle.option_count and run.battle.options[number] != battle_option:
        number += 1
    return number


@compiled
def _enter_battle(run: Run, rules: Rules, sequel: int) -> None:
    push(run, sequel, NONE, 0)
    start_battle(run.battle, rules)
    run.decision = Decision.NONE if is_over(run.battle) else Decision.BATTLE


@entry_point
def _take_option(run: Run, rules: Rules, run_rules: RunRules, option: Option) -> None:
    """The comparisons follow the order of `Move`."""
    move, detail, row = option.move, option.detail, option.row
    change_points(run, -int(option.price))
    if move == Move.DECLINE:
        return
    if move <= Move.PASS_WEEK:
        weeks.take_action(run, run_rules, option)
    elif move == Move.VISIT:
        weeks.visit_venue(run, run_rules, detail, row)
    elif move == Move.ANSWER:
        weeks.answer_event(run, run_rules, row)
    elif move == Move.TAKE_CARD:
        offers.take_card(run, run_rules, row)
    elif move == Move.TAKE_DRINK:
        push(run, Step.GAIN_DRINK, row, 0)
    elif move == Move.TAKE_ITEM:
        offers.gain_item(run, run_rules, row)
    elif move == Move.REROLL:
        run.bonuses[RunEffectKind.REROLLS] -= 1
        push(run, Step.OFFER, run.asking.row, False)
    elif move == Move.EXCLUDE_CARD:
        offers.exclude_card(run, run_rules, detail)
    elif move <= Move.COPY_CARD:
        offers.act_on_card(run, run_rules, detail)
    elif move == Move.CUSTOMISE_CARD:
        shop.customise(run, detail, row)
    elif move == Move.DISCARD_DRINK:
        offers.discard_drink(run, detail)
    elif move <= Move.RESTOCK:
        shop.buy(run, run_rules, option)
    elif move == Move.ENTER_TIER:
        open_exam(run, rules, run_rules, row)
        _enter_battle(run, rules, Step.JUDGE_EXAM)
    elif move == Move.RETRY:
        results.retry_exam(run)
    else:
        raise NotImplementedError("no rule carries out this move")


@compiled
def _take_step(run: Run, rules: Rules, run_rules: RunRules, step: int, row: int, detail: int) -> None:
    if step == Step.EFFECT:
        apply_effect(run, run_rules, row, detail)
    elif step == Step.FIRE:
        fire(run, run_rules, detail, row)
    elif step == Step.TRY_PASSIVE:
        try_passive(run, run_rules, row, detail)
    elif step == Step.SETTLE_ANSWER:
        weeks.settle_answer(run, run_rules, row, detail)
    elif step == Step.PICK_CARD:
        offers.ask_deck(run, run_rules, row, detail)
    elif step == Step.OFFER:
        offers.ask_reward(run, run_rules, row, detail != 0)
    elif step == Step.OFFER_LEGENDS:
        offers.ask_legend(run, run_rules)
    elif step == Step.GAIN_DRINK:
        offers.gain_drink(run, row)
    elif step == Step.DRAW_EVENT:
        weeks.draw_event(run, run_rules, row, detail != 0)
    elif step == Step.ASK_EVENT:
        weeks.ask_event(run, run_rules, row)
    elif step == Step.START_WEEK:
        weeks.start_week(run, run_rules)
    elif step == Step.ASK_WEEK:
        weeks.ask_week(run, run_rules)
    elif step == Step.END_WEEK:
        weeks.end_week(run)
    elif step == Step.OPEN_LESSON:
        lessons.open_lesson(run, rules, run_rules)
        _enter_battle(run, rules, Step.END_LESSON)
    elif step == Step.END_LESSON:
        lessons.end_lesson(run, rules, run_rules)
    elif step == Step.SELF_LESSON:
        lessons.take_self_lesson(run, run_rules)
    elif step == Step.REWARD_LESSON:
        lessons.reward_lesson(run, run_rules)
    elif step == Step.ASK_SHOP:
        shop.ask_shop(run, run_rules)
    elif step == Step.ASK_GUIDANCE:
        shop.ask_guidance(run, run_rules)
    elif step == Step.ASK_TIER:
        results.ask_tier(run, run_rules)
    elif step == Step.JUDGE_EXAM:
        results.judge_exam(run, run_rules)
    elif step == Step.END_EXAM:
        results.end_exam(run, run_rules)
    else:
        raise NotImplementedError("no rule carries out this step of a run's agenda")


@entry_point
def advance(run: Run, rules: Rules, run_rules: RunRules, steps: int) -> bool:
    """Takes up to that many steps of the agenda. Returns whether the player has a real choice, or the run is over."""
    for _ in range(steps):
        if run.decision == Decision.BATTLE or run.option_count > 1:
            return True
        is_forced = run.option_count == 1
        run.decision, run.option_count = Decision.NONE, 0
        if is_forced:
            _take_option(run, rules, run_rules, run.options[0])
        elif run.work_count:
            run.work_count -= 1
            work = run.agenda[run.work_count]
            _take_step(run, rules, run_rules, work.step, work.row, work.detail)
        else:
            run.decision = Decision.OVER
            return True
    return run.decision == Decision.BATTLE or run.option_count > 1


@compiled
def _run_to_decision(run: Run, rules: Rules, run_rules: RunRules) -> None:
    if not advance(run, rules, run_rules, _MOST_STEPS):
        raise CapacityError("a run's passives set one another off without end")


@entry_point
def start_run(run: Run, rules: Rules, run_rules: RunRules, scenario: int, seed: int) -> None:
    """Starts a run with `run.account`, which `accounts.draw_account` or a loadout has filled."""
    if not run_rules.scenarios[scenario].has_whole_run:
        raise GakumasError("this scenario has only its exams; its whole run waits for complete data")
    begin(run, run_rules, scenario, seed)
    equip(run, run_rules)
    run.calendar = below(run.schedule, run_rules.scenarios[scenario].calendar_count)
    push(run, Step.START_WEEK, NONE, 0)
    if run_rules.scenarios[scenario].opening_pool != NONE:
        push(run, Step.DRAW_EVENT, run_rules.scenarios[scenario].opening_pool, False)
    announce_phase(run, Phase.RUN_START)
    if not run.battle.is_watched:
        _run_to_decision(run, rules, run_rules)


@entry_point
def choose(run: Run, rules: Rules, run_rules: RunRules, option: int) -> None:
    """Takes one of `run.options` and queues what follows."""
    run.decision, run.option_count = Decision.NONE, 0
    _take_option(run, rules, run_rules, run.options[option])


@entry_point
def decide(run: Run, rules: Rules, run_rules: RunRules, option: int) -> None:
    """Takes the option with this number. Any other number raises and changes nothing."""
    if not 0 <= option < option_count(run):
        raise GakumasError("that is not one of the run's options")
    if run.decision == Decision.BATTLE:
        act(run.battle, rules, run.battle.options[option])
        if not is_over(run.battle):
            return
        run.decision = Decision.NONE
    else:
        choose(run, rules, run_rules, option)
    _run_to_decision(run, rules, run_rules)
