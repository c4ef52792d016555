"""Rewrites the punctuation of a Japanese or Chinese keyboard as YAML's own, where it marks structure.

Names contain the same characters, so a plain replacement would damage them. Quoted text is never changed, and
no line moves. A wide comma between two plain entries of a list stays, since only the reader of that list can
tell it from part of a name or of a number.
"""

import functools
import re

from gakumas_acme.files.text import INVISIBLE

_WIDE_SPACES = "\u3000\xa0\u2002\u2003\u2009\u202f" + INVISIBLE
_SPACES = " \t" + _WIDE_SPACES
_SPACE = f"[{_SPACES}]"
_WIDE_COMMA = "[，、､]"
_WORTH_A_LOOK = re.compile(rf"[：，、､［］｛｝【「＃{_WIDE_SPACES}]|^[- ]*[－−ー・]|:[^\s/]|\d,\d{{3}}", re.M)
_NARROW_MARGIN = str.maketrans(
    dict.fromkeys(_WIDE_SPACES, " ") | dict.fromkeys(INVISIBLE, "") | dict.fromkeys("－ー・−", "-")
)
# A wide space looks like two, unless its writer types one for every space, after dashes too.
_WIDE_MARGIN = _NARROW_MARGIN | {ord("\u3000"): "  "}
_DASH_AND_WIDE_SPACE = re.compile("^[ \u3000]*[-－ー・−]\u3000", re.M)
_CLOSERS = {"[": "]］", "［": "]］", "【": "]】", "「": "]」", "{": "}｝", "｛": "}｝"}

_INDENT = re.compile(f"[ {_WIDE_SPACES}]*")
_DASHES = re.compile(rf"(?:[-－−ー・](?:{_SPACE}+|$)){{0,99}}", re.M)
_GAP = re.compile(f"{_SPACE}*")
_LINE = re.compile(".*")
_COMMENT = r"(?:#|＃(?!\d))"
_REMARK = re.compile(f"{_COMMENT}.*")
_BEFORE_REMARK = re.compile(rf".*?(?={_SPACE}{_COMMENT}|$)", re.M)
_QUOTED = re.compile(r'"[^"\\]*(?:\\.[^"\\]*){0,9999}"' r"|(?:'[^']*'){1,9999}", re.S)
_PROPERTY = re.compile(r"[&!][^\s,\[\]{}]*")
_COLON = re.compile(rf":(?={_SPACE}|$)")
_OTHER_COLON = re.compile(r"：|:(?![/\\])")
_NESTING = re.compile(r"""[\[{［｛【「"']""")
# Names also start with 【 and 「, so these open a list only if it runs over the line, or
# if it has a comma and ends the value.
_INSIDE = r"[^【「】」\n]*"
_RUNS_OVER = f"{_INSIDE}$"
_ENDS_VALUE = rf"(?={_INSIDE}[,，、]){_INSIDE}[】」]{_SPACE}*(?:$|{_COMMENT}|[,，、}}｝\]］])"
_OPENER = re.compile(rf"[\[{{｛]|［(?![^［］\n]{{0,99}}］\w)|[【「](?={_RUNS_OVER}|{_ENDS_VALUE})", re.M)
_LONGEST_KEY = 1024  # YAML's own limit.
_ENTRY = re.compile(rf"(?:{_QUOTED.pattern})?(?:(?!{_SPACE}{_COMMENT})[^,\]}}｝\n]){{0,200}}")


def in_yaml_punctuation(text: str) -> str:
    if "\n\t" in text and not re.search(f"^[ {_WIDE_SPACES}]", text, re.M):
        # YAML forbids tabs in the margin because they do not mix with spaces, and here they are not mixed.
        text = re.sub("^\t+", lambda tabs: "  " * len(tabs[0]), text, flags=re.M)
    return _Rewriter(text).rewrite() if _WORTH_A_LOOK.search(text) else text


@functools.cache
def _plain_in_brackets(opener: str) -> re.Pattern[str]:
    """Matches the unquoted text up to the next comma, bracket, colon or comment.

    The repeat has a limit, as in `_QUOTED`, because the matcher takes memory for each round of it.
    """
    closer, is_mapping = _CLOSERS[opener][1], opener in "{｛"
    ends = [
        f"{_SPACE}{_COMMENT}",
        f":(?:{_SPACE}|$)",
        rf"{_WIDE_COMMA}{_SPACE}*(?:$|{_COMMENT}|[\[{{［｛\"'])",
    ]
    if is_mapping:
        ends += [rf"{_WIDE_COMMA}(?:[^,，、､:：\[\]{{}}\n]{{1,99}}[:：]|{_SPACE}*[}}｝])"]
        ends += [rf"(?<=[\d%％]){_WIDE_COMMA}(?!\d{{3}})"]
    # No key is three digits with no value, and no entry of a list is `dance 1` or lacks its neighbour's %.
    thousands = r"(?<=\d),(?=\d{3}(?![\d:]))"
    if not is_mapping:
        after_word = "|".join(rf"(?<=[^\W\d] \d{{{digits}}})" for digits in (1, 2, 3))
        thousands = rf"(?:{after_word}|(?=,\d{{3}}(?:\.\d+)?%)){thousands}"
    return re.compile(
        rf"(?:(?!{'|'.join(ends)})(?:［[^［］\n]{{0,99}}］|{thousands}|[^,\[\]{{}}{closer}\n])){{0,9999}}",
        re.M,
    )


class _Rewriter:
    """Walks the text once, a line at a time outside brackets and a piece at a time inside them."""

    def __init__(self, text: str) -> None:
        self._text, self._place = text, 0
        self._written: list[str] = []
        self._margin = _NARROW_MARGIN if _DASH_AND_WIDE_SPACE.search(text) else _WIDE_MARGIN

    def rewrite(self) -> str:
        continued_beyond = None  # Lines indented further than this carry on the text of the one before.
        while self._place < len(self._text):
            indent = self._peek(_INDENT).translate(self._margin)
            if not self._peek(_LINE).strip(_SPACES):
                self._take(_LINE)
            elif continued_beyond is not None and len(indent) > continued_beyond:
                self._written.append(self._take(_INDENT).translate(self._margin))
                self._written.append(self._take(_REMARK).replace("＃", "#", 1))
            else:
                continued_beyond = self._block_line()
            self._written.append(self._take(_LINE) + "\n")
            self._place += 1
        return "".join(self._written)

    def _peek(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self._place)
        return found[0] if found else ""

    def _take(self, pattern: re.Pattern[str]) -> str:
        taken = self._peek(pattern)
        self._place += len(taken)
        return taken

    def _copy(self, pattern: re.Pattern[str]) -> bool:
        self._written.append(taken := self._take(pattern))
        return bool(taken)

    def _pass_gap(self) -> None:
        """Passes spaces and any comment after them."""
        gap, remark = self._take(_GAP), self._take(_REMARK)
        self._written.append(" #" if remark else " " * bool(gap))

    def _block_line(self) -> int | None:
        """If the line ends in unquoted text, returns the column of the key or dash that owns the text."""
        indent, dashes = (self._take(pattern).translate(self._margin) for pattern in (_INDENT, _DASHES))
        self._written += [indent, dashes]
        key = self._key(self._peek(_BEFORE_REMARK), in_list=bool(dashes))
        if key or self._peek(_REMARK):
            self._pass_gap()
        while self._copy(_PROPERTY):
            self._pass_gap()
        text = ""
        if self._opens(key):
            self._brackets()
        elif not self._copy(_QUOTED):
            self._written.append(text := self._take(_BEFORE_REMARK).rstrip(_SPACES))
        self._pass_gap()
        return len(indent) + (len(dashes) if key else dashes.rfind("-")) if text and (key or dashes) else None

    def _opens(self, key: str) -> bool:
        opener = self._peek(_OPENER)
        return bool(opener) and (key != "name" or opener.isascii())

    def _key(self, ahead: str, in_list: bool = False) -> str:
        """Writes the key that `ahead` starts with, if there is one, and its colon."""
        ahead = ahead[:_LONGEST_KEY]
        if not ahead or ahead[0] in "[{｛#" or self._peek(_REMARK):
            return ""
        # YAML's own colon wins, as in `奥義：改: {}`, unless it lies inside the value, as in `position：{turn: 1}`.
        start = len(self._peek(_QUOTED))
        colon, other = _COLON.search(ahead, start), _OTHER_COLON.search(ahead, start)
        if colon and other and not _NESTING.search(ahead, other.end(), colon.start()):
            other = None
        if other and (self._peek(_OPENER) or (in_list and not _starts_mapping(ahead, other))):
            other = None
        if not (found := other or colon):
            return ""
        key = ahead[: found.start()].rstrip(_SPACES)
        self._written.append(f"{key}: ")
        self._place += found.end()
        return key or ":"

    def _brackets(self) -> None:
        """Writes from an opening bracket to the one that closes it."""
        openers: list[str] = []
        key, starts_entry, follows_value = "", False, False
        while self._place < len(self._text):
            sign = self._text[self._place]
            if sign == "\n":
                written = "\n "  # The space keeps the next line from being read as the end of a document.
            elif openers and (sign in "]}" or sign in _CLOSERS[openers[-1]]):
                closer = _CLOSERS[openers.pop()][0]
                written, follows_value = sign if sign.isascii() else closer, True
            elif sign == "," or (follows_value and sign in "，、､"):
                written, key, starts_entry, follows_value = ",", "", True, False
            elif self._opens(key):
                openers.append(sign)
                written, key, starts_entry, follows_value = "{" if sign in "{｛" else "[", "", True, False
            else:
                if starts_entry and openers[-1] in "{｛":
                    key = self._key(self._peek(_ENTRY))
                follows_value = not (starts_entry and key) and self._scalar(openers[-1])
                starts_entry = False
                self._pass_gap()
                continue
            self._written.append(written)
            self._place += 1
            if not openers:
                return
            self._pass_gap()

    def _scalar(self, opener: str) -> bool:
        """Writes one piece of an entry, and returns whether it was a value."""
        if self._copy(_QUOTED):
            return True
        if self._copy(_PROPERTY):
            return False
        if text := self._take(_plain_in_brackets(opener)):
            # Any comma here marks thousands, and a wide one hides it from YAML.
            self._written.append(text.replace(",", "，").rstrip(_SPACES))
            return True
        self._written.append(self._text[self._place].replace(":", ": "))
        self._place += 1
        return False


def _starts_mapping(entry: str, colon: re.Match[str]) -> bool:
    """Tells `- name：Encore` and `- 好調：3` from entries such as `- 奥義：改` and `- push:1`."""
    value = entry[colon.end() :].lstrip(_SPACES)
    is_english_key = re.fullmatch(r"[a-zａ-ｚ_ ]+", entry[: colon.start()])
    return colon[0] == "：" and bool(
        is_english_key or not value or value[0].isdigit() or _NESTING.match(value)
    )
