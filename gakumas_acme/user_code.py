"""Imports the parts that users bring: players, networks, optimisers and wrappers.

Pass only what the user typed or passed in Python. A name from a stored file or a request must never get here.
"""

import importlib
import os
import re
import sys
from collections.abc import Callable
from typing import Any

from gakumas_acme.errors import GakumasError, unknown_name


def is_code_name(text: str) -> bool:
    return re.fullmatch(r"\w+(\.\w+)*:[^\W\d]\w*", text) is not None


def import_named(what: str, name: str) -> Callable[..., Any]:
    """The function or class `MODULE:NAME`. The module is installed, or lies in the current folder."""
    if not is_code_name(name):
        raise GakumasError(f"name your {what} as MODULE:NAME, such as my_agent:make, not {name!r}")
    module_name, _, member = name.partition(":")
    # As under `python -m`, the current folder comes first, so that no installed module hides the user's.
    sys.path.insert(0, folder := os.getcwd())
    try:
        module = importlib.import_module(module_name)
    except ModuleNotFoundError as error:
        raise GakumasError(f"cannot import the {what} {name}: {error}") from None
    finally:
        # From now on it comes last, so that the user's files hide none of the libraries that we import later.
        sys.path.remove(folder)
        if folder not in sys.path:
            sys.path.append(folder)
    if not callable(found := getattr(module, member, None)):
        choices = [key for key, value in vars(module).items() if callable(value) and not key.startswith("_")]
        raise unknown_name(f"{what} in {module_name}", member, choices)
    return found
