"""Parses YAML and JSON within limits, so that no text can exhaust the stack or the memory.

A number that would lose something of how it was written, as 60.000 would, stays text for its reader to judge.
"""

import collections
import json
import re
from typing import Any

from gakumas_acme.errors import GakumasError

MOST_BYTES = 8_000_000
MOST_DEPTH = 24
MOST_VALUES = 1_000_000
TOO_DEEP = f"is nested deeper than the limit of {MOST_DEPTH} levels"
TOO_MANY = f"holds more than the limit of {MOST_VALUES} values"

_CONSTANTS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(r"(?:0|-?[1-9][0-9]{0,17})|(-?[0-9]{1,17}\.[0-9]{1,20})")


def parse(text: str) -> Any:
    """An error's message is the rest of a sentence that begins with the file's name."""
    try:
        # YAML's parser alone would not do: it is far slower, and refuses JSON's escapes for emoji.
        return json.loads(text, parse_float=_fraction, parse_constant=str, object_pairs_hook=_unique)
    except RecursionError:
        raise GakumasError(TOO_DEEP) from None
    except GakumasError:
        raise
    except ValueError:
        return _parse_yaml(re.sub("\r\n?", "\n", text))


def _fraction(text: str) -> float | str:
    return number if repr(number := float(text)) == text else text


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        ((repeated, _),) = collections.Counter(key for key, _ in pairs).most_common(1)
        raise GakumasError(f"gives the key {repeated!r:.80} twice")
    return mapping


def _parse_yaml(text: str) -> Any:
    # Here, because a start that reads no YAML needs neither.
    import yaml

    from gakumas_acme.files.punctuation import in_yaml_punctuation

    if sum(map(text.count, "\n,，、[{［｛")) > MOST_VALUES:  # Counting them in Python would take long.
        raise GakumasError(TOO_MANY)
    try:
        return _Builder(yaml.CBaseLoader(in_yaml_punctuation(text))).documents()
    except yaml.reader.ReaderError as error:
        character = chr(error.character)
        line = text.count("\n", 0, text.find(character)) + 1
        raise GakumasError(f"has the control character {character!r} on line {line}; delete it") from None
    except yaml.MarkedYAMLError as error:
        lines = text.split("\n")
        number = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
        problem = error.problem
        if re.match(" *\t", lines[number]):
            problem = "indent with spaces or with tabs, not both"
        elif lines[number].startswith("```"):
            problem = "delete the lines of backticks, which are Markdown's"
        elif error.context_mark and error.context_mark.line != number:
            problem = f"{problem}, {error.context} from line {error.context_mark.line + 1}"
        raise GakumasError(
            f"is not valid YAML or JSON: line {number + 1}, {lines[number].strip()!r:.80}: {problem}"
        ) from None


class _Builder:
    """Builds values from the parser's events. The library's own builder recurses in C without a limit."""

    def __init__(self, parser: Any) -> None:
        import yaml

        self._yaml, self._next = yaml, parser.get_event
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = self._characters = 0

    def documents(self) -> Any:
        """Several documents, separated by `---`, make a list."""
        found = []
        for event in iter(self._next, None):
            if isinstance(event, self._yaml.NodeEvent) and (document := self._value(event, 1)) is not None:
                found.append(document)
        return found if len(found) > 1 else next(iter(found), None)

    def _value(self, event: Any, depth: int) -> Any:
        yaml, kind, characters = self._yaml, type(event), self._characters
        self._values += 1
        if depth > MOST_DEPTH or self._values > MOST_VALUES:
            raise GakumasError(TOO_DEEP if depth > MOST_DEPTH else TOO_MANY)
        if kind is yaml.ScalarEvent:
            self._characters += len(event.value)
            value = event.value if event.style or event.tag else _unquoted(event.value)
        elif kind is yaml.SequenceStartEvent:
            value = []
            while type(member := self._next()) is not yaml.SequenceEndEvent:
                value.append(self._value(member, depth + 1))
        elif kind is yaml.MappingStartEvent:
            value = self._mapping(depth)
        else:
            return self._alias(event)
        if event.anchor:
            self._anchors[event.anchor] = value, self._characters - characters
        return value

    def _mapping(self, depth: int) -> dict[Any, Any]:
        mapping = {}
        while type(event := self._next()) is not self._yaml.MappingEndEvent:
            key = self._value(event, depth + 1)
            if isinstance(key, list | dict):
                raise GakumasError(f"has a list or mapping in place of a key, on line {_line(event)}")
            if key in mapping:
                raise GakumasError(f"gives the key {key!r:.80} twice, again on line {_line(event)}")
            mapping[key] = self._value(self._next(), depth + 1)
        return mapping

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise GakumasError(f"has *{event.anchor} on line {_line(event)}, with no such anchor before it")
        value, characters = self._anchors[event.anchor]
        self._characters += characters
        if self._characters > MOST_BYTES:
            raise GakumasError(
                f"grows past the limit of {MOST_BYTES // 10**6} MB with its aliases written out"
            )
        return value


def _unquoted(text: str) -> Any:
    if number := _NUMBER.fullmatch(text):
        return _fraction(text) if number[1] else int(text)
    return _CONSTANTS.get(text, text)


def _line(event: Any) -> int:
    return event.start_mark.line + 1
