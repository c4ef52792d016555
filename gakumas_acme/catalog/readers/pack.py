"""Reads packs: YAML files that add entries to a catalogue, or change the ones it has. See docs/packs.md."""

import dataclasses
import re
import typing
from pathlib import Path
from typing import Any

from gakumas_acme.catalog.model.battle import TOP_UPGRADE, Card
from gakumas_acme.catalog.model.catalog import SECTIONS, Catalog
from gakumas_acme.catalog.model.effect import Effect
from gakumas_acme.catalog.model.entry import Entry, replace, walk
from gakumas_acme.catalog.model.terms import Category, Group, Op, Rarity, Stance, Stat
from gakumas_acme.catalog.readers.name_lists import under
from gakumas_acme.errors import GakumasError, choose
from gakumas_acme.files.documents import read_document, validate
from gakumas_acme.files.fields import check_distinct
from gakumas_acme.files.text import plain
from gakumas_acme.files.versions import check_version

PACK_VERSION = 1
_NUMBER = r"\d(?:[\d.]|,(?=\d)){0,20}"
_BY_LEVEL = re.compile(rf"(?<![\d.,]){_NUMBER}(?:%? */ *{_NUMBER})+")
_GROUP_OF: dict[tuple[Op, int], Group] = {
    **{(Op.GAIN, Stat[group.name]): group for group in Group if group.name in Stat.__members__},
    (Op.GAIN, Stat.STAMINA): Group.RECOVERY,
    (Op.GAIN, Stat.CHARGE): Group.FULL_POWER,
    **{(Op.STANCE, stance): Group[stance.name.rstrip("2")] for stance in list(Stance)[1:5]},
}


def pack_files(pack: Path) -> list[Path]:
    """A pack is one file, or a folder of them."""
    if not pack.exists():
        raise GakumasError(f"there is no file or folder {pack}")
    if not pack.is_dir():
        return [pack]
    found = [file for file in pack.glob("[!.]*") if file.suffix.lower() in (".yaml", ".yml", ".json")]
    files = sorted(found, key=lambda file: file.name)  # Paths themselves sort differently on Windows.
    if not files:
        raise GakumasError(f"{pack} holds neither master data nor a pack: it has no .yaml files")
    return files


def lay_pack(catalog: Catalog, pack: Path) -> dict[tuple[str, str], Path]:
    """Changes the catalogue in place, and returns the file of each (section, id) that the pack holds."""
    hints = typing.get_type_hints(Catalog)
    files: dict[tuple[str, str], Path] = {}
    for file in pack_files(pack):
        for section, entries in _sections(file).items():
            kind, known = typing.get_args(hints[section])[1], getattr(catalog, section)
            for key, written in entries.items():
                where = f"{file}: {section}: {key}"
                # Only a whole name changes an entry, since a new one's name may be part of an old one's.
                ids = catalog.matching(section, validate(str, key, where)) or [str(key)]
                if len(ids) > 1:
                    raise GakumasError(f"{where}: several have this name; give an id: {', '.join(ids)}")
                if files.get((section, ids[0])) == file:
                    raise GakumasError(f"{where}: {catalog.name_of(section, ids[0])} is given twice")
                read = _read_card if section == "cards" else _read_entry
                try:
                    known[ids[0]] = read(kind, known.get(ids[0]), written, str(key), where)
                except GakumasError as error:
                    if ids[0] in known or not str(error).endswith("is missing"):
                        raise
                    # More often than not, it is a misspelt change to an entry that exists.
                    raise GakumasError(
                        f"{error} for a new entry; {catalog.unknown(section, str(key))}"
                    ) from None
                catalog.left_out.pop((section, ids[0]), None)
                files[section, ids[0]] = file
    return files


def _sections(file: Path) -> dict[str, dict[Any, Any]]:
    document = read_document(file)
    if not isinstance(document, dict):
        raise GakumasError(f"{file}: a pack is a mapping with sections from {', '.join(SECTIONS)}")
    with under(str(file)):
        sections = {choose("section", key, ["version", *SECTIONS]): value for key, value in document.items()}
        check_distinct(document, sections)
    version = validate(int, sections.pop("version", PACK_VERSION), f"{file}: version")
    check_version(f"the pack {file}", version, PACK_VERSION)
    for section, entries in sections.items():
        if not isinstance(entries, dict | None):
            raise GakumasError(f"{file}: {section}: expected a mapping from each id to its entry")
    return {section: entries or {} for section, entries in sections.items()}


def _read_entry(kind: Any, old: Any, written: Any, key: str, where: str) -> Any:
    """The keys that are written replace those of the old entry. A new entry's name defaults to its key."""
    if isinstance(written, dict) and isinstance(kind, type) and issubclass(kind, Entry):
        kept = vars(old) if old else {"name": key} if "name" in kind.__dataclass_fields__ else {}
        with under(where):
            given = kind.match_keys(written)
        written = {field: value for field, value in kept.items() if field not in given} | written
    return validate(kind, written, where)


def _read_card(
    kind: Any, old: tuple[Card, ...] | None, written: Any, key: str, where: str
) -> tuple[Card, ...]:
    levels: list[Card] = []
    for level in range(TOP_UPGRADE + 1):
        with under(where):
            at_level = _at_level(written, level)
        card = _read_entry(Card, old and old[min(level, len(old) - 1)], at_level, key, where)
        given = Card.match_keys(at_level)
        if "groups" not in given and "effects" in given:
            card = replace(card, groups=implied_groups(card))
        levels.append(dataclasses.replace(card, groups=tuple(sorted(card.groups))))
        if card.category == Category.TROUBLE or card.rarity == Rarity.LEGEND:
            break
    return tuple(levels)


def implied_groups(card: Card) -> tuple[Group, ...]:
    """The groups of a card that does not list its own."""
    effects = [part for part in walk(card.effects) if isinstance(part, Effect) and not part.fixed]
    keys = {(effect.op, effect.stance if effect.op == Op.STANCE else effect.stat) for effect in effects}
    return tuple(sorted({_GROUP_OF[key] for key in keys if key in _GROUP_OF}))


def _at_level(written: Any, level: int) -> Any:
    """Resolves `6/9/11/13`, `{by_level: [...]}` and `levels: [...]`. The last value serves later levels."""

    def pick(values: list[Any]) -> Any:
        if not isinstance(values, list) or not 0 < len(values) <= TOP_UPGRADE + 1:
            raise GakumasError(f"expected a value for each of up to {TOP_UPGRADE + 1} levels, not {values!r}")
        return values[min(level, len(values) - 1)]

    if isinstance(written, str):
        text = plain(written)
        return (
            _BY_LEVEL.sub(lambda found: pick(re.findall(_NUMBER, found[0])), text)
            if _BY_LEVEL.search(text)
            else written
        )
    if isinstance(written, list):
        return [_at_level(member, level) for member in written if level in _levels_of(member)]
    if not isinstance(written, dict):
        return written
    if [plain(key) for key in written] == ["by_level"]:
        return _at_level(pick(*written.values()), level)
    kept = {key: value for key, value in written.items() if plain(key) != "levels"}
    return {key: value if plain(key) == "name" else _at_level(value, level) for key, value in kept.items()}


def _levels_of(written: Any) -> list[int]:
    every = list(range(TOP_UPGRADE + 1))
    keys = written if isinstance(written, dict) else {}
    given = [value for key, value in keys.items() if plain(key) == "levels"]
    if not given:
        return every
    levels = list(validate(tuple[int, ...], given[0], "levels"))
    if len(given) > 1 or given[0] is None or not set(levels) <= set(every):
        raise GakumasError(f"`levels` is one list of numbers from 0 to {TOP_UPGRADE}, not {levels!r}")
    return levels
