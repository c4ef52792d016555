"""First Star's lessons and N.I.A's self-lessons: their set-up, gains and rewards."""

from gakumas_acme.battle.setup import add_turn
from gakumas_acme.catalog.model.run_effects import LessonKind, Phase, RunEffectKind
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import COLOURS, NONE, LessonRow, RunRules
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.errors import GakumasError
from gakumas_acme.produce.agenda import announce_phase, push, push_effects
from gakumas_acme.produce.formulas import raised, side_gain
from gakumas_acme.produce.handover import hand_over, take_back
from gakumas_acme.produce.holdings import change_points, change_stamina, grow_parameter
from gakumas_acme.produce.state import Move, Run, Step


@compiled
def find_lesson(run: Run, run_rules: RunRules, kind: int, tier: int) -> int:
    return int(run_rules.idols[run.account.idol].syllabuses[run.scenario].lessons[kind][tier])


@compiled
def _plan_lesson(run: Run, step: int, kind: int, colour: int) -> None:
    run.lesson_kind, run.colour = kind, colour
    run.earlier_points_bonus = run.bonuses[RunEffectKind.LESSON_POINTS_BONUS]
    push(run, Step.REWARD_LESSON, NONE, 0)
    push(run, step, NONE, 0)
    announce_phase(run, Phase.LESSON_START)


@compiled
def start_lesson(run: Run, run_rules: RunRules, lesson: int, colour: int) -> None:
    if lesson == NONE:
        raise GakumasError(
            "an event gives an extra lesson, but the idol's lessons in this scenario have none"
        )
    run.exam, run.lesson = NONE, lesson
    _plan_lesson(run, Step.OPEN_LESSON, run_rules.lessons[lesson].kind, colour)


@compiled
def start_self_lesson(run: Run, is_sp: int, colour: int) -> None:
    _plan_lesson(run, Step.SELF_LESSON, LessonKind.SP if is_sp else LessonKind.NORMAL, colour)


@compiled
def perfect_score(run: Run, lesson: LessonRow) -> int:
    return lesson.perfect + (
        0 if lesson.kind == LessonKind.PUSH else run.bonuses[RunEffectKind.PERFECT_BONUS]
    )


@compiled
def open_lesson(run: Run, rules: Rules, run_rules: RunRules) -> None:
    """Readies `run.battle` for the lesson `run.lesson`, in `run.colour`."""
    lesson, battle = run_rules.lessons[run.lesson], run.battle
    hand_over(run, rules, run_rules, lesson.gimmicks)
    for _ in range(max(1, lesson.turns + run.bonuses[RunEffectKind.TURNS])):
        add_turn(battle, run.colour, 1000)
    for colour in range(COLOURS):
        run.multipliers[colour] = 1000
    run.pass_line = battle.stats[Stat.CLEAR_SCORE] = lesson.clear
    battle.score_cap = perfect_score(run, lesson)
    battle.is_sp = lesson.kind == LessonKind.SP
    battle.any_colour_after_clear = lesson.kind == LessonKind.PUSH


@compiled
def lesson_gain(run: Run, run_rules: RunRules, lesson: LessonRow, score: int, is_chosen: bool) -> int:
    """What one parameter gains before its growth rate."""
    splits = lesson.kind == LessonKind.PUSH or run_rules.scenarios[run.scenario].splits_lessons
    side = side_gain(score, lesson.clear) if splits else 0
    return score - (COLOURS - 1) * side if is_chosen else side


@compiled
def end_lesson(run: Run, rules: Rules, run_rules: RunRules) -> None:
    battle, lesson = run.battle, run_rules.lessons[run.lesson]
    score = min(battle.stats[Stat.SCORE], battle.score_cap)
    take_back(run)
    run.passed = score >= lesson.clear
    for colour in range(COLOURS):
        grow_parameter(
            run, run_rules, colour, lesson_gain(run, run_rules, lesson, score, colour == run.colour)
        )
    if score == battle.score_cap:
        change_stamina(run, rules.settings.skip_recovery * max(0, battle.stats[Stat.TURNS_LEFT] - 1))
    announce_phase(run, Phase.LESSON_BEFORE_REWARDS)


@compiled
def take_self_lesson(run: Run, run_rules: RunRules) -> None:
    stage, is_sp = run_rules.scenarios[run.scenario].stages[run.stage], int(run.lesson_kind == LessonKind.SP)
    change_stamina(run, -stage.self_lesson_costs[is_sp])
    grow_parameter(run, run_rules, run.colour, stage.self_lesson_gains[is_sp])
    run.passed = True
    announce_phase(run, Phase.LESSON_BEFORE_REWARDS)


@compiled
def lesson_points(run: Run, run_rules: RunRules, kind: int, has_cards: bool, bonus: int) -> int:
    scenario = run_rules.scenarios[run.scenario]
    points = scenario.lesson_points[kind] if has_cards else scenario.stages[run.stage].self_lesson_points
    return raised(points, bonus)


@compiled
def pays_for_perfect(kind: int, has_cards: bool) -> bool:
    return has_cards and kind in (LessonKind.SP, LessonKind.PUSH)


@compiled
def reward_lesson(run: Run, run_rules: RunRules) -> None:
    scenario, more_cards = run_rules.scenarios[run.scenario], run.bonuses[RunEffectKind.LESSON_CARD_REWARDS]
    points_bonus, has_cards = run.bonuses[RunEffectKind.LESSON_POINTS_BONUS], run.action != Move.SELF_LESSON
    run.bonuses[RunEffectKind.LESSON_CARD_REWARDS] = 0
    run.bonuses[RunEffectKind.LESSON_POINTS_BONUS] = run.earlier_points_bonus
    announce_phase(run, Phase.LESSON_END)
    if not run.passed:
        return
    change_points(run, lesson_points(run, run_rules, run.lesson_kind, has_cards, points_bonus))
    if pays_for_perfect(run.lesson_kind, has_cards) and run.battle.stats[Stat.SCORE] >= run.battle.score_cap:
        push_effects(run, run_rules, scenario.perfect_rewards, NONE)
    rewards = scenario.stages[run.stage].lesson_rewards
    for index in range(rewards.count - 1, -1, -1):
        effect = run_rules.lists[rewards.first + index]
        for _ in range(1 + more_cards if run_rules.effects[effect].kind == RunEffectKind.CARD_REWARD else 1):
            push(run, Step.EFFECT, effect, NONE)
