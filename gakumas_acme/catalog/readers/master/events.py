"""Reads classes, outings, business and story events into the pools that calendars name."""

import re

from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.model.entry import replace
from gakumas_acme.catalog.model.run import Choice, RunEvent
from gakumas_acme.catalog.model.run_effects import RunEffect, RunEffectKind
from gakumas_acme.catalog.readers.master import names
from gakumas_acme.catalog.readers.master.rows import Row, Tables, Unsupported
from gakumas_acme.catalog.readers.master.run_effects import COLOURS, VENUES, RunEffects

_WHO = r"(?P<character>[a-z]{4})"
_PLAN = r"plan(?P<plan>\d)"
_STAGE = r"before_(?P<group>\d)\w+"
_PLACE = r"normal-0(?P<place>[1-3])"
_GREAT = "-ex"
# No table groups events, so their ids must. A pool's name may use the groups of its pattern.
_POOLS = {
    rf"school-001-{_WHO}-0(0\d|10)": "early_class",
    rf"school-001-{_WHO}-01[1-5]": "middle_class",
    rf"school-001-{_WHO}-0(1[6-9]|20)": "late_class",
    rf"school-001-{_WHO}-02[1-9]": "last_class",
    rf"school-001-produce_003-{_WHO}-(?P<group>\d)-\d+": "master_class_{group}",
    rf"school-001-produce_006-{_PLAN}-(?P<group>[a-z]+)-\d+": "legend_{group}_class",
    rf"activity-001-{_WHO}-00[1-5]": "early_outing",
    rf"activity-001-{_WHO}-0(0[6-9]|[1-9]\d)": "late_outing",
    rf"activity-001-produce_006-{_PLAN}-(?P<group>[a-z]+)-\d+": "legend_{group}_outing",
    rf"activity-produce_004-0[1-4]-\d+(-{_PLAN})?": "nia_outing",
    rf"activity-produce_004-0[56]-\d+(-{_PLAN})?": "nia_late_outing",
    **{
        rf"business-produce_{number}-{_PLAN}-{word}-{_STAGE}-\d+-\d+": f"{level}_{{group}}_{venue.word}"
        for number, level in (("004", "pro"), ("005", "master"))
        for word, venue in VENUES.items()
    },
    rf"001-p_story-001-{_WHO}-opening-true-01": "first_star_opening",
    r"001-p_story-001-opening-true-01": "legend_opening",
    rf"002-p_story_002_{_WHO}_opening-normal-02": "nia_pro_opening",
    rf"002-p_story_002_{_WHO}_opening-normal-02-produce_005": "nia_master_opening",
    rf"001-p_story-001-{_WHO}-after-audition-mid-{_PLACE}": "regular_mid",
    rf"002-p_story-001-{_WHO}-after-audition-mid-{_PLACE}": "pro_mid",
    rf"001-p_story-001-{_WHO}-after-audition-final-{_PLACE}": "first_star_final",
    rf"002-p_story-001-after-audition-(?P<group>mid|final)-{_PLACE}": "legend_{group}",
    rf"002-p_story_002_{_WHO}_after-audition-a-normal-02": "nia_pro_mid",
    rf"002-p_story_002_{_WHO}_after-audition-b-normal-02": "nia_pro_mid2",
    rf"002-p_story_002_{_WHO}_after-audition-a-normal-02-produce_005": "nia_master_mid",
    rf"002-p_story_002_{_WHO}_after-audition-b-normal-02-produce_005": "nia_master_mid2",
}
_PATTERNS = [(re.compile(f"event-detail-{pattern}"), pool) for pattern, pool in _POOLS.items()]
# Events that need no pool, since they repeat a pooled one or are a lesser form of it.
_VARIANTS = re.compile(
    r"event-detail-(school-001-001|activity-001-002|school-001-.*-022(-add_plan3_ver)?"
    r"|00[12]-p_story.001.*[-_](opening-(normal|true)-0\d|after-audition-(mid|final)-normal-0[1-4])"
    r"|002-p_story_002_.*_after-audition-[ab]-normal-03(-produce_005)?)"
)
# The fields through which other rows lead to an event.
_LEADS = (
    ("ProduceEventSupportCard", "produceStepEventDetailId"),
    ("ProduceEventCharacterGrowth", "produceStepEventDetailId"),
    ("ProduceStepEventSuggestion", "stepId"),
    ("ProduceStepEventSuggestion", "successStepId"),
)
_LESSONS = {
    f"Lesson{word}Normal": RunEffect(RunEffectKind(RunEffectKind.VOCAL_LESSON + colour))
    for word, colour in COLOURS.items()
}


def fill_events(catalog: Catalog, tables: Tables, reader: RunEffects) -> None:
    pools: dict[str, list[RunEvent]] = {}
    shared: dict[tuple[Choice, ...], tuple[Choice, ...]] = {}
    led_to = {row.fields.get(field) for table, field in _LEADS for row in tables.rows(table)}
    for row in tables.rows("ProduceStepEventDetail"):
        pool, groups = _pool_of(row.id)
        if pool:
            try:
                event = _pooled_event(reader, row, groups)
                event = replace(event, choices=shared.setdefault(event.choices, event.choices))
                pools.setdefault(pool, []).append(event)
            except (
                Unsupported
            ) as reason:  # Under its pool's name, so that asking for the pool gives the cause.
                catalog.left_out["events", row.id] = (pool, f"{reason}, for {row.id}")
        elif row.id not in led_to and _needs_a_pool(row):
            catalog.left_out["events", row.id] = (row.id, "its id does not say which week draws it")
    catalog.events.update({name: tuple(events) for name, events in pools.items()})


def _pool_of(id_: str) -> tuple[str | None, dict[str, str]]:
    """The pool that an event belongs to, if any, and what else its id says."""
    for pattern, pool in _PATTERNS:
        if found := pattern.fullmatch(id_):
            return pool.format_map(found.groupdict()), found.groupdict()
    return None, {}


def _needs_a_pool(row: Row) -> bool:
    """A mere story changes nothing, and a great success is read with its business."""
    is_great = row.id.endswith(_GREAT) and _pool_of(row.id.removesuffix(_GREAT))[0]
    has_rules = row["produceEffectIds"] or row["produceStepEventSuggestionIds"]
    return bool(has_rules) and not is_great and not _VARIANTS.fullmatch(row.id)


def _pooled_event(reader: RunEffects, row: Row, groups: dict[str, str]) -> RunEvent:
    plan = names.PLANS.get(f"Plan{groups['plan']}" if groups.get("plan") else "Common")
    if plan is None:
        raise row.unsupported("an unknown plan")
    event = event_of(reader, row, row.id)
    great = event_of(reader, row, row.id + _GREAT).do if "business" in row.id else ()
    return replace(
        event, great=great, plan=plan, character=groups.get("character"), place=int(groups.get("place", 1))
    )


def event_of(reader: RunEffects, parent: Row, id_: str) -> RunEvent:
    with parent.follow("ProduceStepEventDetail", id_)[0].reading() as row:
        choices = tuple(_choice(reader, row, id_) for id_ in row["produceStepEventSuggestionIds"])
        return RunEvent(reader.effects(row, row["produceEffectIds"]), choices=choices)


def story_effects(reader: RunEffects, parent: Row) -> tuple[RunEffect, ...]:
    """The effects of the event that a growth or support row leads to."""
    event = event_of(reader, parent, parent["produceStepEventDetailId"])
    if event.choices:
        raise parent.unsupported("an event with choices")
    return event.do


def _choice(reader: RunEffects, parent: Row, id_: str) -> Choice:
    with parent.follow("ProduceStepEventSuggestion", id_)[0].reading() as row:
        effects = reader.effects(row, row["produceEffectIds"])
        if card := row["produceCardId"]:
            effects = (reader.gain(row, "ProduceCard", card, row["produceCardUpgradeCount"]), *effects)
        chance = row["successProbabilityPermyriad"] // 10 or 1000
        sequel = None
        if row.word("stepType") in _LESSONS and row["stepId"]:  # The id only repeats the idol's theme.
            effects += (_LESSONS[row.word("stepType")],)
        elif row.word("stepType") or row.word("successStepType"):
            field = "step" if row.word("stepType") and chance == 1000 else "successStep"
            row.term(f"{field}Type", {"EventActivity": None})
            sequel = event_of(reader, row, row[f"{field}Id"])
        success, failure = (reader.effects(row, row[f"{end}ProduceEffectIds"]) for end in ("success", "fail"))
        return Choice(row["producePoint"], row["stamina"], effects, chance, success, failure, sequel)
