"""A run's stack of pending work, and the list of options that pauses it.

The agenda replaces recursion: a rule that sets off others pushes them, the last to happen first.
"""

from gakumas_acme.battle.state import CapacityError
from gakumas_acme.catalog.tables.rules import Span
from gakumas_acme.catalog.tables.run_rules import NONE, RunRules
from gakumas_acme.compiled.chance import below
from gakumas_acme.compiled.jit import compiled
from gakumas_acme.produce.state import MOST_OPTIONS, MOST_STEPS, MOST_SUPPORTS, Run, Step

# An effect's origin is NONE, the slot of the support card whose skill it is, or one of these.
SUPPORT_EVENT = MOST_SUPPORTS  # Plus the slot.
BUSINESS_EVENT = 2 * MOST_SUPPORTS
TICKETS = 1000  # Chances are in thousandths.


@compiled
def push(run: Run, step: int, row: int, detail: int) -> None:
    if run.work_count == MOST_STEPS:
        raise CapacityError("a run's agenda is full; passives may be setting one another off without end")
    work = run.agenda[run.work_count]
    work.step, work.row, work.detail = step, row, detail
    run.work_count += 1


@compiled
def draw_ticket(run: Run) -> int:
    """A roll whose outcome waits on the agenda, where a sampled world can draw it again."""
    return below(run.luck, TICKETS)


@compiled
def push_effects(run: Run, run_rules: RunRules, effects: Span, origin: int) -> None:
    for index in range(effects.count - 1, -1, -1):
        push(run, Step.EFFECT, run_rules.lists[effects.first + index], origin)


@compiled
def announce(run: Run, phase: int, card: int) -> None:
    """Has the passives of a phase fire next. `card` is the one that the phase is about, or NONE."""
    if run.phases >> phase & 1:
        push(run, Step.FIRE, card, phase)


@compiled
def announce_phase(run: Run, phase: int) -> None:
    announce(run, phase, NONE)


@compiled
def ask(run: Run, decision: int, row: int, detail: int) -> None:
    """Opens a decision, to which `add_option` then adds. One that is left with no option is passed over."""
    run.decision = decision
    run.asking.row, run.asking.detail = row, detail
    run.option_count = 0


@compiled
def add_option(run: Run, move: int, detail: int, row: int, price: int) -> None:
    """Adds an option, if the player can pay for it."""
    if price <= run.points:
        if run.option_count == MOST_OPTIONS:
            raise CapacityError("a decision has too many options")
        option = run.options[run.option_count]
        option.move, option.detail, option.row, option.price = move, detail, row, price
        run.option_count += 1
