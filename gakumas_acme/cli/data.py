"""Imports, checks and looks up game data.

gakumas-acme data import SOURCE    a folder, archive or git URL of master data becomes the default
gakumas-acme data import builtin   the built-in pack is the default again
gakumas-acme data check            what the data holds, and what is left out of it; fails if that is too much
gakumas-acme data show NAME        a card, item, drink, idol, support card (NAME Lv40) or ability, by name or id
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from absl import flags

from gakumas_acme.cli.flags.shared_flags import DATA, JSON, PACKS
from gakumas_acme.cli.flags.view_flags import language
from gakumas_acme.errors import GakumasError, choose, printable

if TYPE_CHECKING:
    from gakumas_acme.catalog.game_data import GameData

_FIELDS = flags.DEFINE_multi_string(
    "accept_field", [], "For import: a `Table.field` that does not bear on the rules. May be repeated."
)
_TABLES = flags.DEFINE_multi_string(
    "accept_table", [], "For import: a table that is whole, though it seems cut short. May be repeated."
)
_FORCE = flags.DEFINE_bool(
    "force", False, "For import: make it the default even if it loses scenarios or idols."
)
_ARGUMENTS = {"import": "SOURCE", "check": "", "show": "NAME"}


def run(arguments: Sequence[str]) -> None:
    if not arguments:
        raise GakumasError("say what to do: data import SOURCE, data check or data show NAME")
    action, words = choose("action", arguments[0], _ARGUMENTS), arguments[1:]
    if bool("".join(words)) != bool(_ARGUMENTS[action]) or (action == "import" and len(words) > 1):
        raise GakumasError(f"usage: gakumas-acme data {action} {_ARGUMENTS[action]}".strip())
    if action == "import" and (DATA.value or PACKS.value):
        raise GakumasError("data import takes its source as an argument, and neither --data nor --pack")
    if (_FIELDS.value or _TABLES.value or _FORCE.value) and action != "import":
        raise GakumasError("--accept_field, --accept_table and --force belong to data import")
    {"import": _import, "check": _check, "show": _show}[action](" ".join(words))


def _import(source: str) -> None:
    from gakumas_acme.catalog import sources
    from gakumas_acme.catalog.readers.master.accepted import Accepted
    from gakumas_acme.cli import data_report

    accepted = Accepted(frozenset(_FIELDS.value), frozenset(_TABLES.value))
    try:
        previous = sources.import_data(source, accepted, _FORCE.value)
    except sources.UnfitImport as unfit:
        report = data_report.contents(unfit.data, unfit.losses)
        _print("Refusing", unfit.data, report, data_report.brief_lines(report))
        raise GakumasError(
            f"the default data stays as it was, because in this import {' and '.join(unfit.losses)}; "
            "--force imports it all the same"
        ) from None
    data = sources.load_data()
    report = data_report.contents(data, []) | data_report.changes(previous, data)
    _print("Using", data, report, data_report.brief_lines(report))


def _check(_: str) -> None:
    from gakumas_acme.catalog import gaps, sources
    from gakumas_acme.cli import data_report

    data, folder = sources.load_data(DATA.value, PACKS.value), sources.tables_folder(DATA.value)
    # Other data is judged as importing it would judge it, beside the import in use.
    previous = sources.previous_import() if DATA.value and gaps.serious_losses(data) else None
    losses = gaps.serious_losses(data, previous) if folder else []
    if DATA.value is None and sources.is_import_behind():
        losses.append("the changes to its source could not be imported")
    report = data_report.contents(data, losses) | data_report.coverage(folder)
    _print("Using", data, report, data_report.full_lines(report))
    if losses:
        raise GakumasError(f"the data fails the check: {' and '.join(losses)}")


def _show(name: str) -> None:
    from gakumas_acme.catalog.sources import load_data
    from gakumas_acme.catalog.text.lookup import look_up

    data = load_data(DATA.value, PACKS.value)
    entries = look_up(data.catalog, name, language() or "en")
    _print("Using", data, {"entries": entries}, _entry_lines(entries))


def _print(verb: str, data: "GameData", report: dict[str, Any], lines: Iterable[str]) -> None:
    if JSON.value:
        print(
            json.dumps(
                {"data": data.description, "digest": data.digest, **report}, ensure_ascii=False, indent=2
            )
        )
    else:
        print(*map(printable, [f"{verb} {data.description} (digest {data.digest})", *lines]), sep="\n")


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
