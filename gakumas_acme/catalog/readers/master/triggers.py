"""Converts the rows that say which cards and when: searches, field conditions and triggers."""

import functools
from typing import Any

from gakumas_acme.catalog.model.quantities import Amount, Condition, Search, Trigger
from gakumas_acme.catalog.model.terms import Event, Pick, Stat
from gakumas_acme.catalog.readers.master import names
from gakumas_acme.catalog.readers.master.rows import Row

_PICKS = {"": Pick.RANDOM, "Random": Pick.RANDOM, "First": Pick.FIRST}


def search_of(parent: Row, id_: str) -> Search:
    with parent.follow("ProduceCardSearch", id_)[0].reading() as row:
        fields: dict[str, Any] = {
            "piles": row.term("cardPositionType", names.PILES),
            # One row means the card itself and says so only in its id.
            "itself": row["isSelf"] or id_.endswith("is_self"),
            "ids": tuple(row.follow("ProduceCard", card)[0].id for card in row["produceCardIds"]),
            "upgrades": tuple(row["upgradeCounts"]),
            "rarities": row.terms("cardRarities", names.RARITIES),
            "categories": row.terms("cardCategories", names.CATEGORIES),
            "plans": (row.term("planType", names.PLANS),) if row.word("planType") else (),
            "tags": _all_known(row, [row["cardSearchTag"]] if row["cardSearchTag"] else [], names.TAGS),
            "groups": _all_known(row, row["effectGroupIds"], names.GROUPS),
        }
        if row.term("staminaMinMaxType", {"": False, "MinMax": True}):
            fields.update(min_cost=row["staminaMin"], max_cost=row["staminaMax"])
        if row["limitCount"] and row.word("cardPositionType") not in ("Playing", "Target"):
            fields.update(pick=row.term("orderType", _PICKS), count=row["limitCount"])
        return Search(**fields)


def _all_known(row: Row, words: list[str], meanings: dict[str, Any]) -> tuple[Any, ...]:
    if unknown := [word for word in words if word not in meanings]:
        raise row.unsupported(f"unknown filter {unknown[0]}")
    return tuple(meanings[word] for word in words)


def field_test(row: Row, test: str, value: int, check: str, search_id: str) -> Condition:
    if test not in names.FIELD_TESTS or check not in ("", "Not"):
        raise row.unsupported(f"unknown field condition {check} {test}")
    stat, sign, share_of = names.FIELD_TESTS[test]
    amount = (
        Amount(0, value, share_of) if share_of else Amount(value if sign in ("<=", ">") else max(1, value))
    )
    cards = search_of(row, search_id) if stat == Stat.CARDS else None
    return Condition(stat, amount, sign in ("<=", ">"), ("=" not in sign) != (check == "Not"), cards)


def condition_of(parent: Row, id_: str) -> Condition | None:
    """When a trigger serves as a condition, only its field test matters."""
    return trigger_of(parent, id_).condition if id_ else None


def trigger_of(parent: Row, id_: str) -> Trigger:
    return _trigger(parent.follow("ProduceExamTrigger", id_)[0])


@functools.lru_cache(maxsize=1024)
def _trigger(row: Row) -> Trigger:
    with row.reading():
        lists = ("phaseTypes", "phaseValues", "fieldStatusTypes", "fieldStatusValues", "effectTypes")
        if (
            not row["phaseTypes"]
            or any(len(row[field]) > 1 for field in lists)
            or row["lowerSearchCount"] > 1
        ):
            raise row.unsupported("several phases, conditions or cards at once")
        (phase,), (event,) = row.words("phaseTypes"), row.terms("phaseTypes", names.EVENTS)
        (number,) = row["phaseValues"] or [1]
        fields: dict[str, Any] = {"event": event, "every": max(1, number)}
        if phase in names.GAIN_INTERVALS:
            fields["stat"] = names.GAIN_INTERVALS[phase]
            if set(row.terms("effectTypes", names.BUFFS)) - {fields["stat"]}:
                raise row.unsupported("a count of one buff's gains that names another")
        elif event == Event.GAIN:
            (fields,) = row.terms("effectTypes", _gains(max(1, number))) or [{"event": event}]
        if row["produceCardSearchId"]:
            cards = search_of(row, row["produceCardSearchId"])
            fields["cards"] = None if cards == Search() else cards
        for test in row.words("fieldStatusTypes"):
            (value,), (check,) = row["fieldStatusValues"] or [0], row.words("fieldStatusCheckTypes") or [""]
            (search_id,) = row["fieldStatusProduceCardSearchIds"] or [""]
            fields["condition"] = field_test(row, test, value, check, search_id)
        fields["within_turn"] = phase == "ExamPlayTurnCountInterval"
        fields["from_next_play"] = phase == "ExamPlayCountIntervalAfter"
        return Trigger(**fields, occasion=row.term("lessonType", names.OCCASIONS))


def _gains(at_least: int) -> dict[str, dict[str, Any]]:
    gains: dict[str, dict[str, Any]] = {
        word: {"event": Event.GAIN, "stat": stat, "at_least": at_least} for word, stat in names.BUFFS.items()
    }
    return gains | {
        "ExamConcentration": {"event": Event.STRENGTH},
        "ExamLessonDependBlock": {"event": Event.GENKI_SCORE},
    }
