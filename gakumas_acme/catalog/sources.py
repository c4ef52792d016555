"""Finds the data that the user means, and compiles it."""

import copy
import hashlib
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from gakumas_acme.catalog import gaps
from gakumas_acme.catalog.cache import cached
from gakumas_acme.catalog.compile.rules import EntryError
from gakumas_acme.catalog.game_data import GameData, compile_catalog
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.readers import imports
from gakumas_acme.catalog.readers.fetching import tables_under
from gakumas_acme.catalog.readers.master.accepted import OUR_LIST, Accepted
from gakumas_acme.catalog.readers.master.completeness import LAST_ROWS
from gakumas_acme.catalog.readers.master.importer import master_folder, read_master_data
from gakumas_acme.catalog.readers.pack import lay_pack, pack_files
from gakumas_acme.compiled.digests import source_digest
from gakumas_acme.errors import GakumasError, fold, printable
from gakumas_acme.files.cache import read_cached, write_cached
from gakumas_acme.files.notes import note, noting
from gakumas_acme.files.storage import ASSETS, cache_dir, fingerprint

BUILTIN = "builtin"
STARTER_PACK = ASSETS / "starter"
# What only the game's server knows. It lies under both sources.
SERVER_PACK = ASSETS / "server"
_IMPORTERS_FILES = (OUR_LIST, LAST_ROWS)  # Like our code, these shape the result but not its digest.
_MOST_COMPILATIONS = 12  # Each entry that only compiling shows to be unusable costs another.

Source = str | os.PathLike[str] | GameData | None


class UnfitImport(GakumasError):
    """The tables are sound, but too much of them is left out for them to become the default."""

    def __init__(self, data: GameData, losses: list[str]) -> None:
        super().__init__(f"in {data.description}, {' and '.join(losses)}")
        self.data, self.losses = data, losses


def load_data(source: Source = None, packs: Sequence[str | os.PathLike[str]] = ()) -> GameData:
    """Loads a folder of master data, a pack, `builtin` or, by default, what the user imported.

    A pack is laid over the built-in one. Each of `packs` is then laid over the result.
    """
    layers = [Path(os.path.expanduser(pack)) for pack in packs]
    if isinstance(source, GameData):
        data = source
    elif source is None and (imported := _refreshed_import()):
        data = _imported_data(imported.folder, imported.source)
    elif source is None or fold(str(source)) == BUILTIN:
        data = _starter_data()
    elif folder := master_folder(Path(source).expanduser()):
        data = _master_data(folder)
    else:
        data, layers = _starter_data(), [Path(source).expanduser(), *layers]
    return _with_packs(data, layers) if layers else data


def import_data(source: str, accepted: Accepted | None = None, force: bool = False) -> GameData | None:
    """Makes a folder, archive or git URL of master data the default or, for `builtin`, that pack.

    Returns the import that it replaces, if there was one that can be read. Fields that were accepted for
    that one stay accepted. Without `force`, an import that loses too much raises `UnfitImport`.
    """
    with imports.locked():
        if fold(source) == BUILTIN:
            imports.forget_import()
            return None
        path, stored, previous = Path(source).expanduser(), imports.stored_import(), previous_import()
        source = str(path.resolve()) if source and path.exists() else source
        named = accepted or Accepted()

        def check(folder: Path) -> None:
            named.check_against(folder)
            _check_fit(_imported_data(folder, source), previous, force)

        imports.replace_import(source, named | Accepted(stored.accepted.fields) if stored else named, check)
    return previous


def previous_import() -> GameData | None:
    """The import in use, without looking whether its source has changed. None if it cannot be read."""
    try:
        stored = imports.current_import()
        return _imported_data(stored.folder, stored.source) if stored else None
    except GakumasError:
        return None


def is_import_behind() -> bool:
    """Whether the import's source has changed since. After `load_data`, it means that the change was refused."""
    current = imports.current_import()
    return current is not None and _is_stale(current)


def tables_folder(source: str | None) -> Path | None:
    """Where the master tables are that `load_data` last read for this source, if it read any."""
    if source is None:
        imported = imports.current_import()
        return imported.folder if imported else None
    return None if fold(source) == BUILTIN else master_folder(Path(source).expanduser())


def _check_fit(data: GameData, previous: GameData | None, force: bool = False) -> None:
    if not force and (losses := gaps.serious_losses(data, previous)):
        raise UnfitImport(data, losses)


def _is_stale(imported: imports.Import) -> bool:
    return imports.stamp_of(imported.source) not in ("", imported.stamp)


def _refreshed_import() -> imports.Import | None:
    """The default data. If its source is local and has changed, it is imported again first."""
    current = imports.current_import()
    if current is None or not _is_stale(current):
        return current
    try:
        with imports.locked():
            if imports.current_import() == current:  # Or else another process was quicker.
                _import_again(current)
    except (GakumasError, OSError) as error:
        print(printable(f"warning: keeping the previous import, because {error}"), file=sys.stderr)
    return imports.current_import()


def _import_again(current: imports.Import) -> None:
    """A refusal is remembered, so that not every start reads the same tables to the same end."""
    file, source = _refusal_file(current), current.source
    if refusal := read_cached(file):
        raise GakumasError(refusal.decode())
    print(f"{source} has changed; importing it again.", file=sys.stderr)
    try:
        imports.replace_import(
            source, current.accepted, lambda copy: _check_fit(_imported_data(copy, source), previous_import())
        )
    except GakumasError as error:
        message = f"{error}; `gakumas-acme data import {source}` tells more"
        write_cached(file, message.encode(errors="replace"))
        raise GakumasError(message) from None


def _refusal_file(imported: imports.Import) -> Path:
    ours = fingerprint([*_IMPORTERS_FILES, *pack_files(SERVER_PACK)])
    identity = repr([source_digest(__name__), ours, imported.copy, imports.stamp_of(imported.source)])
    return cache_dir() / "refusals" / hashlib.sha256(identity.encode()).hexdigest()[:24]


def _starter_data() -> GameData:
    packs = [STARTER_PACK, SERVER_PACK]
    files = [file for pack in packs for file in pack_files(pack)]
    return _cached(files, lambda digest: _compile(Catalog(), packs, "the built-in pack", digest))


def _imported_data(folder: Path, source: str) -> GameData:
    data = copy.copy(_master_data(folder))
    data.description = data.description.replace(f"in {os.path.abspath(folder)}", f"imported from {source}")
    return data


def _master_data(folder: Path) -> GameData:
    def build(digest: str) -> GameData:
        print("Reading the master data; later starts load it from the cache.", file=sys.stderr)
        description = f"the master data in {os.path.abspath(folder)}"
        return compile_master_data(read_master_data(folder), description, digest)

    return _cached([*tables_under(folder), *pack_files(SERVER_PACK)], build)


def compile_master_data(catalog: Catalog, description: str, digest: str) -> GameData:
    """Also leaves out the entries that only compiling shows to be unusable."""
    for tries_left in reversed(range(_MOST_COMPILATIONS)):
        try:
            data = _compile(catalog, [SERVER_PACK], description, digest)
            break
        except GakumasError as error:
            cause = error.__cause__
            if not (tries_left and isinstance(cause, EntryError)) or cause.entry[0] in ("settings", "facts"):
                raise
            catalog.left_out[cause.entry] = (catalog.name_of(*cause.entry), cause.problem)
            del getattr(catalog, cause.entry[0])[cause.entry[1]]
    if catalog.left_out:
        in_play = gaps.some_of(gap.name for gap in gaps.gaps_in_play(data) or gaps.gaps_in(data))
        data.description += f" (left out: {in_play}; see `gakumas-acme data check`)"
    return data


def _with_packs(data: GameData, packs: list[Path]) -> GameData:
    def build(digest: str) -> GameData:
        catalog = Catalog(**{section: dict(entries) for section, entries in vars(data.catalog).items()})
        with noting() as notes:
            built = _compile(catalog, packs, f"{data.description} with {', '.join(map(str, packs))}", digest)
        built.notes = tuple(notes)
        return built

    files = [file for pack in packs for file in pack_files(pack)]
    layered = _cached(files, build, data)
    for sentence in layered.notes:
        note(sentence)
    return layered


def _compile(catalog: Catalog, packs: list[Path], description: str, digest: str) -> GameData:
    files = {entry: file for pack in packs for entry, file in lay_pack(catalog, pack).items()}
    try:
        return compile_catalog(catalog, description, digest)
    except EntryError as error:
        raise GakumasError(f"{files.get(error.entry, description)}: {error}") from error


def _cached(files: list[Path], build: Callable[[str], GameData], base: GameData | None = None) -> GameData:
    """Builds from the files, over `base`, unless the cache holds what our present code made of them."""
    base_digest = base.digest if base else ""
    key = repr([source_digest(__name__), base_digest, base and base.description])
    return cached(key, [*files, *_IMPORTERS_FILES], lambda: build(_content_digest(files, base_digest)))


def _content_digest(files: list[Path], base_digest: str) -> str:
    digest = hashlib.sha256(base_digest.encode())
    for file in files:
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:16]
