"""Finds the data that the user means, and caches its compiled form."""

import contextlib
import copy
import gc
import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from gakumas_acme.catalog.compile.rules import EntryError
from gakumas_acme.catalog.game_data import GameData, compile_catalog
from gakumas_acme.catalog.model.catalog import Catalog
from gakumas_acme.catalog.readers import imports
from gakumas_acme.catalog.readers.master.ignored_fields import OUR_LIST
from gakumas_acme.catalog.readers.master.importer import master_folder, read_master_data
from gakumas_acme.catalog.readers.pack import lay_pack, pack_files
from gakumas_acme.compiled.digests import source_digest
from gakumas_acme.errors import GakumasError, fold
from gakumas_acme.files.storage import ASSETS, cache_dir, fingerprint, write_atomically

BUILTIN = "builtin"
STARTER_PACK = ASSETS / "starter"
# What only the game's server knows. It lies under both sources.
SERVER_PACK = ASSETS / "server"
_RUN_ROOTS = ("scenarios", "idols", "supports", "abilities")  # No other entry needs one of these.
MOST_CACHED = 24  # Compiled catalogues, of about 10 MB each.

Source = str | os.PathLike[str] | GameData | None
_loaded: dict[Path, tuple[str, GameData]] = {}


def load_data(source: Source = None, packs: Sequence[str | os.PathLike[str]] = ()) -> GameData:
    """Loads a folder of master data, a pack, `builtin` or, by default, what the user imported.

    A pack is laid over the built-in one. Each of `packs` is then laid over the result.
    """
    layers = [Path(pack).expanduser() for pack in packs]
    if isinstance(source, GameData):
        data = source
    elif source is None and (imported := imports.current_import(_master_data)):
        data = copy.copy(_master_data(imported.folder))
        data.description = data.description.replace(
            f"in {imported.folder}", f"imported from {imported.source}"
        )
    elif source is None or fold(str(source)) == BUILTIN:
        data = _starter_data()
    elif folder := master_folder(Path(source).expanduser()):
        data = _master_data(folder)
    else:
        data, layers = _starter_data(), [Path(source).expanduser(), *layers]
    return _with_packs(data, layers) if layers else data


def import_data(source: str) -> GameData:
    """Makes a folder, archive or git URL of master data the default or, for `builtin`, that pack."""
    if fold(source) == BUILTIN:
        imports.forget_import()
    else:
        imports.import_source(source, _master_data)
    return load_data()


def tables_folder(source: str | None) -> Path | None:
    """Where the master tables are that `load_data` reads for this source, if it reads any."""
    if source is None:
        imported = imports.current_import(_master_data)
        return imported.folder if imported else None
    return None if fold(source) == BUILTIN else master_folder(Path(source).expanduser())


def _starter_data() -> GameData:
    packs = [STARTER_PACK, SERVER_PACK]
    files = [file for pack in packs for file in pack_files(pack)]
    return _cached(files, "", lambda digest: _compile(Catalog(), packs, "the built-in pack", digest))


def _master_data(folder: Path) -> GameData:
    def build(digest: str) -> GameData:
        print("Reading the master data; later starts load it from the cache.", file=sys.stderr)
        return compile_master_data(read_master_data(folder), f"the master data in {folder}", digest)

    return _cached([*sorted(folder.glob("*.yaml")), *pack_files(SERVER_PACK)], "", build, [OUR_LIST])


def compile_master_data(catalog: Catalog, description: str, digest: str) -> GameData:
    """Also leaves out the idols and scenarios that only compiling shows to need something left out."""
    while True:
        try:
            data = _compile(catalog, [SERVER_PACK], description, digest)
        except GakumasError as error:
            cause = error.__cause__
            if not (catalog.left_out and isinstance(cause, EntryError) and cause.entry[0] in _RUN_ROOTS):
                raise
            catalog.left_out[cause.entry] = (catalog.name_of(*cause.entry), cause.problem)
            del getattr(catalog, cause.entry[0])[cause.entry[1]]
            continue
        if catalog.left_out:
            data.description += f" ({len(catalog.left_out)} entries left out; see `gakumas-acme data check`)"
        return data


def _with_packs(data: GameData, packs: list[Path]) -> GameData:
    def build(digest: str) -> GameData:
        catalog = Catalog(**{section: dict(entries) for section, entries in vars(data.catalog).items()})
        return _compile(catalog, packs, f"{data.description} with {', '.join(map(str, packs))}", digest)

    return _cached([file for pack in packs for file in pack_files(pack)], data.digest, build)


def _compile(catalog: Catalog, packs: list[Path], description: str, digest: str) -> GameData:
    files = {entry: file for pack in packs for entry, file in lay_pack(catalog, pack).items()}
    try:
        return compile_catalog(catalog, description, digest)
    except EntryError as error:
        raise GakumasError(f"{files.get(error.entry, description)}: {error}") from error


def _cached(
    files: list[Path], base_digest: str, build: Callable[[str], GameData], also: Sequence[Path] = ()
) -> GameData:
    """Keeps one result for each list of files, until one of them or our own code changes."""
    identity = repr([source_digest(__name__), base_digest, *(os.path.abspath(file) for file in files)])
    path = cache_dir() / "catalogs" / f"{hashlib.sha256(identity.encode()).hexdigest()[:24]}.pickle"
    stamp = fingerprint([*files, *also])
    if _loaded.get(path, ("",))[0] != stamp:
        _loaded[path] = _unpickle(path, stamp) or (stamp, build(_content_digest(files, base_digest)))
        if not path.exists():
            with contextlib.suppress(OSError):  # A cache that cannot be written only costs time.
                write_atomically(path, pickle.dumps(_loaded[path], protocol=5))
                _prune(path.parent)
    return _loaded[path][1]


def _prune(folder: Path) -> None:
    by_last_use = sorted(folder.glob("*.pickle"), key=lambda file: file.stat().st_mtime_ns)
    for file in by_last_use[:-MOST_CACHED]:
        file.unlink()


def _unpickle(path: Path, stamp: str) -> tuple[str, GameData] | None:
    was_collecting = gc.isenabled()
    gc.disable()  # Collections would triple the time that so many small objects take to load.
    try:
        stored = pickle.loads(path.read_bytes())
    except (OSError, EOFError, pickle.UnpicklingError):
        stored = ("", None)
    finally:
        if was_collecting:
            gc.enable()
    is_fresh = stored[0] == stamp
    with contextlib.suppress(OSError):
        os.utime(path) if is_fresh else path.unlink()  # The time tells `_prune` of its last use.
    return stored if is_fresh else None


def _content_digest(files: list[Path], base_digest: str) -> str:
    digest = hashlib.sha256(base_digest.encode())
    for file in files:
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:16]
