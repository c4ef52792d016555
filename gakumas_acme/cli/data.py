"""Imports, checks and looks up game data.

gakumas-acme data import SOURCE    a folder, archive or git URL of master data becomes the default
gakumas-acme data import builtin   the built-in pack is the default again
gakumas-acme data check            what the data holds, and what is left out of it
gakumas-acme data show NAME        a card, item, drink or idol, by name or id
"""

import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from gakumas_acme.cli.flags.shared_flags import DATA, JSON, PACKS
from gakumas_acme.cli.flags.view_flags import language
from gakumas_acme.errors import GakumasError, choose, printable

if TYPE_CHECKING:
    from gakumas_acme.catalog.game_data import GameData

_ARGUMENTS = {"import": "SOURCE", "check": "", "show": "NAME"}
_MOST_GAPS_AFTER_IMPORT = 10


def run(arguments: Sequence[str]) -> None:
    from gakumas_acme.catalog import sources
    from gakumas_acme.catalog.text import lookup

    if not arguments:
        raise GakumasError("say what to do: data import SOURCE, data check or data show NAME")
    action, words = choose("action", arguments[0], _ARGUMENTS), arguments[1:]
    if bool("".join(words)) != bool(_ARGUMENTS[action]) or (action == "import" and len(words) > 1):
        raise GakumasError(f"usage: gakumas-acme data {action} {_ARGUMENTS[action]}".strip())
    if action == "import" and (DATA.value or PACKS.value):
        raise GakumasError("data import takes its source as an argument, and neither --data nor --pack")
    data = sources.import_data(words[0]) if action == "import" else sources.load_data(DATA.value, PACKS.value)
    report: dict[str, Any] = {"data": data.description, "digest": data.digest}
    if action == "show":
        report["entries"] = lookup.look_up(data.catalog, " ".join(words), language() or "en")
        lines = _entry_lines(report["entries"])
    else:
        report |= _contents(data) | ({"coverage": _coverage()} if action == "check" else {})
        lines = _content_lines(report, _MOST_GAPS_AFTER_IMPORT if action == "import" else None)
    if JSON.value:
        print(json.dumps(report, ensure_ascii=False, indent=2))
    else:
        print(f"Using {data.description} (digest {data.digest})", *map(printable, lines), sep="\n")


def _contents(data: "GameData") -> dict[str, Any]:
    from gakumas_acme.catalog.model.catalog import SECTIONS

    return {
        "counts": {section: len(getattr(data.catalog, section)) for section in SECTIONS},
        "left_out": [
            {"section": section, "id": id_, "name": name, "reason": reason}
            for (section, id_), (name, reason) in data.catalog.left_out.items()
        ],
        "unplayable": [
            {"idol": idol, "scenario": scenario, "reason": reason}
            for (idol, scenario), reason in data.run_index.unplayable.items()
        ],
    }


def _coverage() -> dict[str, Any]:
    from gakumas_acme.catalog.readers.master.census import take_census
    from gakumas_acme.catalog.readers.master.rows import Tables
    from gakumas_acme.catalog.sources import tables_folder

    folder = tables_folder(DATA.value)
    return {what: vars(kinds) for what, kinds in take_census(Tables(folder)).items()} if folder else {}


def _content_lines(report: dict[str, Any], most_gaps: int | None) -> Iterator[str]:
    yield ", ".join(f"{count} {section}" for section, count in report["counts"].items() if count > 1)
    for what, coverage in report.get("coverage", {}).items():
        unknown = coverage["unknown"]
        known = f"{coverage['kinds'] - len(unknown)} of {coverage['kinds']} {what} are known"
        yield known + (f"; not {', '.join(unknown)}" if unknown else "")
    gaps = [f"left out of the {gap['section']}: {gap['name']}: {gap['reason']}" for gap in report["left_out"]]
    gaps += [f"{gap['idol']} cannot play {gap['scenario']}: {gap['reason']}" for gap in report["unplayable"]]
    yield from gaps[:most_gaps] or ["Nothing is left out."]
    if most_gaps and len(gaps) > most_gaps:
        yield f"and {len(gaps) - most_gaps} more, which `gakumas-acme data check` lists"


def _entry_lines(entries: list[dict[str, Any]]) -> Iterator[str]:
    listed = []
    for entry in entries:
        labels = [entry[key] for key in ("rarity", "plan", "style", "category", "kind") if key in entry]
        yield f"\n{entry['name']}  ({' '.join(labels)}, {entry['id']})"
        yield from (f"  {line}" for line in entry["text"])
        options = entry.get("customisations")
        if options and options not in listed:  # A card's levels share them.
            listed.append(options)
            yield f"  Customisation, up to {entry['customisation_steps']} levels in all:"
            for option in options:
                for number, level in enumerate(option["levels"], start=1):
                    place = f"position {option['position']}, level {number}, {level['price']} P points"
                    yield f"    {place}: {'; '.join(level['text'])}"
