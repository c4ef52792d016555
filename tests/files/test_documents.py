import contextlib
import json

import pytest
import yaml
import yaml_rs
from hypothesis import given, settings
from hypothesis import strategies as st

from gakumas_acme.errors import GakumasError
from gakumas_acme.files.documents import parse_document, read_document
from gakumas_acme.files.storage import ASSETS

QUESTION = """\
deck: [存在感, {id: 祝福, upgrade: 1}]  # Mine.
position:
  turn: 5
  statuses: {genki: 6, 好調: 7}
  in_force:
    - name: あの日、この場所で
      turns: 2
"""
NAMES = st.text("あア亜a、，：・！（） ", min_size=1, max_size=6).map(lambda name: f"名{name}前")
KEYS = st.text("abc_", min_size=1, max_size=4)


def documents(leaves):
    return st.recursive(
        leaves,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
        max_leaves=8,
    )


@pytest.mark.parametrize(
    "changes",
    [
        {": ": "：", ":\n": "：\n"},
        {": ": ":　", "  ": "　"},
        {" ": "　"},
        {" ": "\N{NO-BREAK SPACE}"},
        {", ": "，", ": ": "： ", "#": "＃", "存在感": '"存在感"'},
        {", ": "、", "[": "［", "]": "］", "{": "｛", "}": "｝"},
        {"- ": "－　"},
        {"[存在感, {id: 祝福, upgrade: 1}]": "【存在感，{id: 祝福, upgrade: 1}】"},
        {"turn: ": "turn:", "genki: ": "genki:"},
        {"\n": "\r\n"},
        {"\n": "\r"},
        {"  ": "\t"},
        {"turn: ": "turn:\t"},
        {"position": "\N{ZERO WIDTH SPACE}position"},
    ],
)
def test_any_keyboards_punctuation_gives_the_same_document(changes):
    text = QUESTION
    for old, new in changes.items():
        text = text.replace(old, new)
    assert parse_document(text, "file") == yaml.safe_load(QUESTION)


@given(st.dictionaries(KEYS, documents(st.integers(0, 99) | st.booleans() | st.none()), min_size=1))
def test_wide_colons_and_indents_never_change_a_document(document):
    text = yaml.safe_dump(document).replace(": ", "：").replace(":\n", "：\n").replace("  ", "　")
    assert parse_document(text, "file") == document


@given(st.dictionaries(KEYS | NAMES, NAMES | st.lists(NAMES, max_size=3), min_size=1), st.booleans())
def test_wide_punctuation_inside_names_is_kept(document, quoted):
    text = "\n".join(
        f"{key}: {value if quoted else str(value).replace(chr(39), '')}" for key, value in document.items()
    )
    assert parse_document(text, "file") == document


@given(documents(st.text(max_size=5) | st.integers() | st.floats(allow_nan=False, allow_infinity=False)))
def test_all_json_is_read_as_json(document):
    assert parse_document(json.dumps(document, indent="\t", separators=(",", ":\t")), "file") == document


@settings(max_examples=400)
@given(
    st.lists(
        st.sampled_from([*"[]{}:：,，、-－ 　\n\t#＃&*!|>'\"「」【】［］a1?", "---", ": ", "- ", "1,000"])
    )
)
def test_any_text_gives_a_document_or_a_message(pieces):
    with contextlib.suppress(GakumasError):
        json.dumps(parse_document("".join(pieces), "file"))


@pytest.mark.parametrize(
    "name", ["phrases.yaml", "pages/labels.yaml", "server/calendars.yaml", "starter/supports.yaml"]
)
def test_our_own_files_read_as_plain_yaml(name):
    assert read_document(ASSETS / name) == yaml_rs.loads((ASSETS / name).read_text("utf-8"))


def test_documents_after_one_another_make_a_list():
    assert parse_document("---\na: 1\n---\na: 2\n---\n", "file") == [{"a": 1}, {"a": 2}]


LAUGHS = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
BAD_FILES = {
    "dashes": (b"- " * 20_000, "nested deeper"),
    "question marks": (b"? " * 20_000, "nested deeper"),
    "brackets": (b"[" * 200_000, "nested deeper"),
    "wide brackets": (("a：" + "｛a：" * 20_000).encode(), "nested deeper"),
    "nested aliases": (
        "".join(f"- &a{n} [{f'*a{n - 1}' * (n > 0)}]\n" for n in range(40)).encode(),
        "nested deeper",
    ),
    "a long alias": (b"- &a " + b"x" * 900_000 + b"\n- *a" * 20_000, "with its aliases written out"),
    "many aliases": (LAUGHS.encode(), "more than the limit of 1000000 values"),
    "an alias of itself": (b"a: &a [*a]", "no such anchor"),
    "NUL": (b"turn: 1\n\0score: 2", "NUL byte on line 2"),
    "a bell": (b"turn: 1\nscore: \x07", "control character .* on line 2"),
    "UTF-16": ("turn: 1".encode("utf-16"), "not UTF-8"),
    "Shift_JIS": ("deck: [存在感]".encode("shift_jis"), "not UTF-8"),
    "a key twice": (b"turn: 1\nturn: 2", "'turn' twice, again on line 2"),
    "a key twice in JSON": (b'{"turn": 1, "turn": 2}', "'turn' twice"),
    "a list as a key": (b"[a]: 1", "in place of a key"),
    "tabs": (b"position:\n  turn: 1\n\tscore: 2", "line 3.*not both"),
}


@pytest.mark.parametrize(("content", "message"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, content, message):
    (tmp_path / "mine.yaml").write_bytes(content)
    with pytest.raises(GakumasError, match=f"mine.yaml .*{message}"):
        read_document(tmp_path / "mine.yaml")
