import pytest
from hypothesis import given
from hypothesis import strategies as st

from gakumas_acme.errors import GakumasError
from gakumas_acme.files.numbers import TURNS, read_decimal, read_percent, read_permil, read_whole
from gakumas_acme.files.syntax import parse

WIDE = str.maketrans("0123456789,.%-", "０１２３４５６７８９，．％－")


def typed(text):
    """The value as a file gives it to its reader."""
    return parse(f"key: {text}")["key"]


@given(st.integers(-(10**12), 10**12), st.sampled_from(["{}", "{:,}", "{:_}", "{:+}", "{}.0"]), st.booleans())
def test_a_whole_number_reads_the_same_however_it_is_typed(number, form, is_wide):
    text = form.format(number)
    assert read_whole(typed(text.translate(WIDE) if is_wide else text)) == number


@given(st.integers(1_000, 10**9), st.sampled_from([read_whole, read_percent]))
def test_points_between_thousands_are_refused_with_the_fix(number, read):
    with pytest.raises(GakumasError, match=rf"is ambiguous.*write {number}\b"):
        read(typed(f"{number:,}".replace(",", ".")))


@given(st.integers(0, 10**6))
def test_a_percentage_is_exact_in_thousandths(permil):
    assert read_permil(f"{permil / 10:,.1f}％") == permil


@given(st.text("0123456789,. e+-%万_", max_size=12) | st.text(max_size=6))
def test_any_text_gives_a_number_or_a_message(text):
    try:
        assert isinstance(read_whole(text), int)
    except GakumasError as error:
        assert "expected" in str(error) or "ambiguous" in str(error) or "too large" in str(error)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("6万", 60_000),
        ("6.5万", 65_000),
        ("6万5000", 65_000),
        ("60、000", 60_000),
        ("6e4", 60_000),
        ("ー3", -3),
    ],
)
def test_japanese_and_chinese_ways_to_write_a_number(text, number):
    assert read_whole(typed(text)) == number


@pytest.mark.parametrize(
    "text", ["true", "100%", "1.5", "1,5", "12,34", "7ターン", "", "nan", "[1]", "9" * 30]
)
def test_what_is_no_whole_number_is_refused(text):
    with pytest.raises(GakumasError):
        read_whole(typed(text))


@pytest.mark.parametrize("text", ["7ターン", "７ ターン目", "第7回合", "7 turns"])
def test_a_unit_is_taken_where_it_belongs(text):
    assert read_whole(text, TURNS) == 7


def test_a_decimal_is_refused_only_if_it_looks_like_thousands():
    assert [read_decimal(typed(text)) for text in ("1.125", "0.500", "2,500.5")] == [1.125, 0.5, 2500.5]
    with pytest.raises(GakumasError, match=r"write 2500, or 2\.5 if"):
        read_decimal(typed("2.500"))
