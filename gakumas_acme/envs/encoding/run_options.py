"""Encodes the options that a run offers between its battles."""

from gakumas_acme.catalog.tables.rules import Rules
from gakumas_acme.catalog.tables.run_rules import COLOURS, NONE, RunRules
from gakumas_acme.catalog.tables.traits import Trait
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.records import Array, Int16
from gakumas_acme.envs.encoding.battle import clamp
from gakumas_acme.envs.layout import ACTION_COUNT, FLAG, ActionColumn
from gakumas_acme.produce.preview import Preview, card_of, drink_of, improvement_of, preview_option
from gakumas_acme.produce.state import Decision, Move, Option, Run

_KINDS_OF_MOVE = {
    ActionColumn.SKIPS: (Move.DECLINE, Move.PASS_WEEK),
    ActionColumn.LESSON: (Move.LESSON, Move.SELF_LESSON),
    ActionColumn.CLASS: (Move.CLASS,),
    ActionColumn.OUTING: (Move.OUTING,),
    ActionColumn.BUSINESS: (Move.BUSINESS, Move.VISIT),
    ActionColumn.SHOP: (Move.SHOP,),
    ActionColumn.GUIDANCE: (Move.GUIDANCE,),
    ActionColumn.REST: (Move.REST,),
    ActionColumn.ACCEPTS: (
        Move.SUPPLY,
        Move.ANSWER,
        Move.EXAM,
        Move.ENTER_TIER,
        Move.BUY_UPGRADE,
        Move.BUY_REMOVAL,
    ),
    ActionColumn.GAINS: (
        Move.TAKE_CARD,
        Move.TAKE_DRINK,
        Move.TAKE_ITEM,
        Move.COPY_CARD,
        Move.BUY_CARD,
        Move.BUY_DRINK,
    ),
    ActionColumn.IMPROVES: (Move.UPGRADE_CARD, Move.CUSTOMISE_CARD),
    ActionColumn.DROPS: (Move.REMOVE_CARD, Move.CHANGE_CARD, Move.DISCARD_DRINK, Move.EXCLUDE_CARD),
    ActionColumn.REDRAWS: (Move.REROLL, Move.RESTOCK, Move.RETRY),
}
_COLUMN_OF_MOVE = tuple(int(next(c for c, moves in _KINDS_OF_MOVE.items() if move in moves)) for move in Move)
# Where an item's traits, or the change that an upgrade or a customisation makes, are shown.
_IMPROVED = tuple(
    (int(trait), int(column))
    for trait, column in {
        Trait.SCORE: ActionColumn.GROWN_SCORE,
        Trait.HITS: ActionColumn.GROWN_HITS,
        Trait.USES: ActionColumn.KEEPS_TURN,
        Trait.DRAW: ActionColumn.CARDS_GAINED,
        Trait.COST: ActionColumn.STAMINA_LEFT,
        Trait.ONCE: ActionColumn.LASTING,
        **{
            trait: ActionColumn[trait.name]
            for trait in Trait
            if Trait.GENKI <= trait <= Trait.COST_DOWN and trait.name in ActionColumn.__members__
        },
    }.items()
)


@compiled
def _encode_preview(row: Array[Int16], preview: Preview, run: Run, run_rules: RunRules) -> None:
    for rank, colour in enumerate(run_rules.idols[run.account.idol].colours):
        row[ActionColumn.FIRST_GAIN + rank] = clamp(int(preview.parameters[colour] / 2 + 0.5))
    row[ActionColumn.STAMINA] = clamp(int(preview.stamina))
    row[ActionColumn.P_POINTS] = clamp(int(preview.points / 5))
    row[ActionColumn.VOTES] = clamp(int(preview.votes / 200))
    row[ActionColumn.CARD_REWARDS] = clamp(int(FLAG * preview.cards))
    row[ActionColumn.DRINK_REWARDS] = clamp(int(FLAG * (preview.drinks + preview.items)))
    row[ActionColumn.UPGRADES] = clamp(int(FLAG * preview.upgrades))
    row[ActionColumn.REMOVALS] = clamp(int(FLAG * (preview.removals - preview.troubles)))
    row[ActionColumn.DIFFICULTY] = clamp(preview.difficulty // 4)
    row[ActionColumn.SP] = FLAG * preview.is_sp


@entry_point
def encode_run_option(
    row: Array[Int16], preview: Preview, run: Run, rules: Rules, run_rules: RunRules, option: Option
) -> int:
    """Describes an option outside a battle, and returns its row of card features."""
    preview_option(preview, run, run_rules, option)
    _encode_preview(row, preview, run, run_rules)
    row[_COLUMN_OF_MOVE[option.move]] = FLAG
    if option.move == Move.ENTER_TIER and run.form:
        row[ActionColumn.SHARE_OF_PAR] = clamp(20 * preview.difficulty // run.form)
    if option.move == Move.TAKE_ITEM:
        row[ActionColumn.SUITS_STYLE] = FLAG * (run_rules.items[option.row].labels >> run.style & 1)
        for trait, column in _IMPROVED:
            row[column] += rules.item_traits[option.row][trait]
    if drink_of(option) != NONE:
        row[ActionColumn.DRINKS] = FLAG
        return rules.drinks[option.row].features
    if run.decision == Decision.DRINK_SLOTS:  # Declining drops the new drink.
        row[ActionColumn.DRINKS] = row[ActionColumn.DROPS] = FLAG
        return rules.drinks[option.row].features
    card = card_of(option)
    if card == NONE:
        return 0
    row[ActionColumn.SUITS_STYLE] = FLAG * (run_rules.cards[card].labels >> run.style & 1)
    row[ActionColumn.CUSTOMISED] = FLAG * (rules.cards[card].plain != card)
    row[ActionColumn.REDRAWS] = FLAG * (option.move == Move.EXCLUDE_CARD)
    for place in range(run.card_count):
        row[ActionColumn.COPIES_HELD] += 3 * (
            run_rules.cards[run.deck[place]].plain == run_rules.cards[card].plain
        )
    before, after = improvement_of(run, run_rules, option)
    if before != NONE:
        for trait, column in _IMPROVED:
            row[column] += rules.card_traits[after][trait] - rules.card_traits[before][trait]
    return rules.cards[card].plain


@compiled
def compare_gains(rows: Array[Array[Int16]], legal: Array[bool]) -> None:
    """Two lessons' gains differ by a few percent, which is hard to see in the amounts themselves."""
    best = 0
    for slot in range(ACTION_COUNT):
        row = rows[slot]
        for rank in range(COLOURS):
            row[ActionColumn.BEHIND_BEST] += row[ActionColumn.FIRST_GAIN + rank]
        best = max(best, row[ActionColumn.BEHIND_BEST])
    for slot in range(ACTION_COUNT):
        rows[slot][ActionColumn.BEHIND_BEST] = legal[slot] * clamp(
            best - rows[slot][ActionColumn.BEHIND_BEST]
        )
