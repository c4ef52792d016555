"""Reads numbers as people write them. A form that could mean two different numbers is refused."""

import re
from decimal import Decimal

from gakumas_acme.errors import GakumasError
from gakumas_acme.files.text import plain

# Units that may stand around a number. Each is a pattern whose one group is the number.
TURNS = r"(?:第|あと|残り)?(.+?) *(?:ターン目?|回合|turns?)"
TIMES = r"(?:あと|残り)?(.+?) *(?:回|次|times?)"
POINTS = r"(.+?) *(?:点|分|pts?|points?)"
VOTES = r"(.+?) *(?:票|人|votes?)"
LEVELS = r"(?:lv\.?|レベル) *(.+)"

_LONGEST = 40
_LARGEST = 10**19
# A Japanese keyboard types these on the keys of the comma, the full stop and the minus.
_KEYS = str.maketrans("、。ー", ",.-")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,_' ])\d{3}(?:\1\d{3})*(?:\.\d*)?")
_NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?")
_MYRIADS = re.compile(r"(\d+(?:\.\d+)?)[万萬]|(\d+)[万萬](\d{4})")
# Much of the world writes sixty thousand as 60.000.
_POINTED = re.compile(r"[+-]?[1-9]\d{0,2}(?:\.\d{3})+")


def read_whole(written: object, unit: str = "") -> int:
    """Reads `60000`, `60,000`, `６００００` or `6万`, with or without the unit."""
    if type(written) is int and abs(written) < _LARGEST:
        return written
    text = _text_of(without_unit(plain(written), unit))
    _refuse_pointed(text)
    number = _parse(text)
    if number is None or number != int(number):
        raise GakumasError(f"expected a whole number, not {_quoted(written)}")
    return int(number)


def read_decimal(written: object) -> float:
    """Takes `1.125` for a fraction, but refuses `2.500`, whose zeros suggest thousands."""
    text = _text_of(written)
    if text.endswith("0"):
        _refuse_pointed(text)
    if (number := _parse(text)) is None:
        raise GakumasError(f"expected a number such as 1250.5, not {_quoted(written)}")
    return float(number)


def read_percent(written: object) -> float:
    """Reads `1408`, `1,408%` or `1408.5%` as that many percent."""
    text = _text_of(written).removesuffix("%").rstrip()
    _refuse_pointed(text)
    if (number := _parse(text)) is None:
        raise GakumasError(f"expected a percentage such as 1408% or 1408.5%, not {_quoted(written)}")
    return float(number)


def read_permil(written: object) -> int:
    """Reads a percentage, which must have its sign, as thousandths."""
    permil = Decimal(repr(read_percent(written))) * 10 if is_percentage(written) else None
    if permil is None or permil != int(permil):
        raise GakumasError(f"expected a percentage such as 40% or 12.5%, not {_quoted(written)}")
    return int(permil)


def is_percentage(written: object) -> bool:
    return plain(written).endswith("%")


def without_unit(text: str, unit: str) -> str:
    found = re.fullmatch(unit, text) if unit and len(text) <= _LONGEST else None
    return found[1] if found else text


def _text_of(written: object) -> str:
    return plain(written).translate(_KEYS)


def _refuse_pointed(text: str) -> None:
    if len(text) <= _LONGEST and _POINTED.fullmatch(text):
        fraction = text.rstrip("0").rstrip(".")
        other = f", or {fraction} if that is meant" if fraction != text and text.count(".") == 1 else ""
        raise GakumasError(
            f"{text} is ambiguous, since a point can mark thousands; write {text.replace('.', '')}{other}"
        )


def _parse(text: str) -> Decimal | None:
    if len(text) > _LONGEST:
        return None
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    if myriads := _MYRIADS.fullmatch(text):
        number = Decimal(myriads[1] or myriads[2]) * 10_000 + Decimal(myriads[3] or 0)
    elif _NUMBER.fullmatch(text):
        number = Decimal(text)
    else:
        return None
    if abs(number) >= _LARGEST:
        raise GakumasError(f"{text} is too large a number")
    return number


def _quoted(written: object) -> str:
    if written is None:
        return "nothing"
    return str(written).lower() if isinstance(written, bool) else f"{written!r:.80}"
