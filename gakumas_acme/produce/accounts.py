"""Draws a sensible account, and turns an account into the first state of a run."""

from gakumas_acme.catalog.model.run_effects import RunEffectKind
from gakumas_acme.catalog.tables.run_rules import CHALLENGE_SLOTS, COLOURS, NONE, RunRules
from gakumas_acme.compiled.chance import Stream, below, happens, seed_stream
from gakumas_acme.compiled.jit import compiled, entry_point
from gakumas_acme.compiled.memory import clear_bytes
from gakumas_acme.compiled.records import offset_of
from gakumas_acme.errors import GakumasError
from gakumas_acme.produce.draws import contains, draw_from, draw_offered, maybe_upgraded, upgraded
from gakumas_acme.produce.holdings import hold_item, hold_passive, hold_passives, put_in_deck
from gakumas_acme.produce.state import MOST_MEMORIES, MOST_SUPPORTS, Account, Run

_CLEARED_BYTES = offset_of(Run, "account")
_ACCOUNT_BYTES = Account.dtype.itemsize
_ASSIST = COLOURS
_LEAST_AFFECTION = 17  # Opens every tier of N.I.A.
_ABILITIES_PER_MEMORY = 3
_CHALLENGE_CHANCE = 200
# What an account needs before it can make an idol its Prima Stella.
_PRIMA_STELLA_RANK = 6
_PRIMA_STELLA_AFFECTION = 37


@compiled
def _draw_supports(account: Account, stream: Stream, run_rules: RunRules) -> None:
    """Favours the colours of the idol's higher criteria."""
    idol = run_rules.idols[account.idol]
    for _ in range(3 * MOST_SUPPORTS):
        ticket = below(stream, 20)
        column = _ASSIST if ticket == 0 else idol.colours[0 if ticket < 10 else 1 if ticket < 17 else 2]
        support = draw_from(stream, run_rules, run_rules.supports_by_style[idol.style][column])
        if support != NONE and not contains(account.supports, account.support_count, support):
            account.supports[account.support_count] = support
            account.support_levels[account.support_count] = max(
                1, run_rules.supports[support].top_level - 5 * below(stream, 5)
            )
            account.support_count += 1
            if account.support_count == MOST_SUPPORTS:
                return


@compiled
def _draw_memories(account: Account, stream: Stream, run_rules: RunRules, scenario: int) -> None:
    style = run_rules.idols[account.idol].style
    account.memory_count = MOST_MEMORIES
    for slot in range(MOST_MEMORIES):
        card = draw_offered(stream, run_rules, run_rules.offers[run_rules.style_cards], style)
        account.memory_cards[slot] = card if card == NONE else maybe_upgraded(stream, run_rules, card, 600)
        account.memory_is_late[slot] = happens(stream, 500)
    abilities = run_rules.scenarios[scenario].abilities[style]
    account.ability_count = _ABILITIES_PER_MEMORY * MOST_MEMORIES if abilities.count else 0
    for index in range(account.ability_count):
        account.abilities[index] = draw_from(stream, run_rules, abilities)


@entry_point
def draw_account(run: Run, run_rules: RunRules, scenario: int, idol_row: int, seed: int) -> None:
    """Fills `run.account` with that of a settled player. An `idol_row` of NONE draws the idol too."""
    account, stream = run.account, run.luck
    clear_bytes(account, _ACCOUNT_BYTES)
    seed_stream(stream, seed, 3)
    account.idol = (
        draw_from(stream, run_rules, run_rules.scenarios[scenario].idols) if idol_row == NONE else idol_row
    )
    if account.idol == NONE:
        raise GakumasError("the data has no idol who can play this scenario")
    idol = run_rules.idols[account.idol]
    account.rank = max(0, idol.top_rank - below(stream, 4))
    account.potential = below(stream, idol.top_potential + 1)
    account.affection = max(min(idol.top_affection, _LEAST_AFFECTION), idol.top_affection - below(stream, 8))
    account.producer_level = run_rules.top_producer_level
    account.true_ends = 1 + below(stream, idol.top_true_ends)
    _draw_supports(account, stream, run_rules)
    _draw_memories(account, stream, run_rules, scenario)
    for slot in range(CHALLENGE_SLOTS):
        challenges = idol.syllabuses[scenario].challenges[slot]
        if challenges.count and happens(stream, _CHALLENGE_CHANCE):
            account.challenges[account.challenge_count] = draw_from(stream, run_rules, challenges)
            account.challenge_count += 1


@entry_point
def begin(run: Run, run_rules: RunRules, scenario: int, seed: int) -> None:
    """Clears the run, and gives it the idol of `run.account` with her own cards and item."""
    account = run.account
    idol = run_rules.idols[account.idol]
    if idol.syllabuses[scenario].exams[0].count == 0:
        raise GakumasError("the data does not let this idol play this scenario")
    clear_bytes(run, _CLEARED_BYTES)
    seed_stream(run.luck, seed, 0)
    seed_stream(run.schedule, seed, 1)
    seed_stream(run.judges, seed, 2)
    run.scenario, run.style = scenario, idol.style
    run.exam = run.lesson = run.action = run.colour = run.lesson_kind = run.venue = NONE
    run.stamina = run.max_stamina = idol.stamina
    run.points = run_rules.scenarios[scenario].starting_points
    for colour in range(COLOURS):
        run.parameters[colour], run.growth[colour] = idol.parameters[colour], idol.growth[colour]
    for card, rank in (
        (idol.signature_card, idol.upgraded_card_rank),
        (idol.second_card, idol.upgraded_second_card_rank),
    ):
        if card != NONE:
            put_in_deck(run, run_rules, upgraded(run_rules, card) if account.rank >= rank else card)
    basics = run_rules.scenarios[scenario].decks[idol.style]
    for index in range(basics.count):
        put_in_deck(run, run_rules, run_rules.lists[basics.first + index])
    items = idol.items[int(account.rank >= idol.ranked_item_rank)]
    hold_item(run, run_rules, items[int(account.potential >= idol.upgraded_item_potential)])


@compiled
def is_prima_stella(account: Account) -> bool:
    """An account that may make the idol its Prima Stella is taken to have done so."""
    return account.rank >= _PRIMA_STELLA_RANK and account.affection >= _PRIMA_STELLA_AFFECTION


@compiled
def ability_works(account: Account, run_rules: RunRules, index: int) -> bool:
    """Of the copies of an ability that does not stack, only the first works."""
    row = account.abilities[index]
    return run_rules.passives[row].stacks or not contains(account.abilities, index, row)


@compiled
def equip(run: Run, run_rules: RunRules) -> None:
    """Takes on the rest of the account: skills, support cards, memories and challenge items."""
    account, scenario = run.account, run_rules.scenarios[run.scenario]
    idol = run_rules.idols[account.idol]
    for passives, level in (
        (scenario.passives, 0),
        (run_rules.producer_skills, account.producer_level),
        (idol.training, account.rank),
        (idol.potential, account.potential),
        (idol.affection, account.affection),
        (idol.true_ends, account.true_ends),
        (idol.growth_events, scenario.growth_events),
    ):
        hold_passives(run, run_rules, passives, level, NONE)
    if is_prima_stella(account):
        hold_passives(run, run_rules, idol.prima_stella, 0, NONE)
    for index in range(scenario.easy_items.count if account.easy_mode else 0):
        hold_item(run, run_rules, run_rules.lists[scenario.easy_items.first + index])
    for slot in range(account.support_count):
        hold_passives(
            run,
            run_rules,
            run_rules.supports[account.supports[slot]].passives,
            account.support_levels[slot],
            slot,
        )
    for index in range(account.ability_count):
        if ability_works(account, run_rules, index):
            hold_passive(run, run_rules, account.abilities[index], NONE)
    for slot in range(account.memory_count):
        if not account.memory_is_late[slot]:
            put_in_deck(run, run_rules, account.memory_cards[slot])
    for slot in range(account.challenge_count):
        challenge = run_rules.challenges[account.challenges[slot]]
        hold_item(run, run_rules, challenge.item_row)
        run.bonuses[RunEffectKind.PERFECT_BONUS] += challenge.perfect_bonus
        run.bonuses[RunEffectKind.AUDITION_GROWTH] += challenge.audition_growth
