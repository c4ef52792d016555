import pytest
from absl import flags
from hypothesis import given
from hypothesis import strategies as st

from gakumas_acme.cli.flags.arguments import parse_arguments
from gakumas_acme.cli.flags.flagfiles import expand_flagfiles, flag_line
from gakumas_acme.errors import GakumasError


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("flags") / "mine.flags"

    def read(text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return list(expand_flagfiles([f"--flagfile={path}"]))

    return read


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("--run_dir=runs/a --seed=3 --json", ["--run_dir=runs/a", "--seed=3", "--json"]),
        ('--run_dir="my run"', ["--run_dir=my run"]),
        ("--run_dir='C:\\my runs\\' --json # Why.", ["--run_dir=C:\\my runs\\", "--json"]),
        ("--run_dir=“my run”", ["--run_dir=my run"]),
        ("--run_dir=runs/a  # note", ["--run_dir=runs/a"]),
        ("--run_dir=runs/a　＃メモ", ["--run_dir=runs/a"]),
        ("--run_dir=runs/a \\", ["--run_dir=runs/a"]),
        ("--run_dir=runs/#1", ["--run_dir=runs/#1"]),
        ("--run_dir=Ann's run - final", ["--run_dir=Ann's run - final"]),
        ("--idol=Wonder Scale 倉本千奈", ["--idol=Wonder Scale 倉本千奈"]),
        ("--seed 3 --iterations = 2", ["--seed=3", "--iterations=2"]),
        ("－－ｓｅｅｄ＝3", ["--seed=3"]),
        ("--baselines=  # None.", ["--baselines="]),
    ],
)
def test_a_line_is_read_as_its_writer_meant(read, line, meant):
    assert read(line) == meant


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('--run_dir="my run', "must close"),
        ('--run_dir="my" run', "expected --flag=value, found 'run'"),
        ("--run_dir=run #2", "is ambiguous"),
        ("--seed:3", "expected = after --seed"),
    ],
)
def test_a_doubtful_line_is_refused(read, line, message):
    with pytest.raises(GakumasError, match=f"mine.flags, line 2: .*{message}"):
        read(f"--json\n{line}")


def test_a_whole_number_is_read_as_in_a_file():
    known = flags.FlagValues()
    flags.DEFINE_integer("games", 0, "", flag_values=known)
    flags.DEFINE_string("name", "", "", flag_values=known)
    assert parse_arguments(["--games=1,000", "--name=1,000", "file"], known) == ["file"]
    assert (known.games, known.name) == (1000, "1,000")
    with pytest.raises(GakumasError, match=r"--games: 1\.000 is ambiguous"):
        parse_arguments(["--games", "1.000"], known)


def test_utf_16_is_named(read):
    with pytest.raises(GakumasError, match="save it as UTF-8"):
        read("--seed=3", "utf-16")


@given(st.lists(st.sampled_from([*"a1 　#＃\"'“”=\\,/", "--seed", " // ", "\u2028"])).map("".join))
def test_what_we_write_reads_back(read, value):
    assert read(flag_line("pack", value) + "\n--json") == [f"--pack={value}", "--json"]


@pytest.mark.parametrize("name", ["my packs #2", "a # b", "old --seed=3"])
def test_a_path_that_the_first_release_wrote_without_quotes_reads_back(read, tmp_path, name):
    (tmp_path / name).mkdir()
    lines = [f"--pack={tmp_path / name}", f"--baselines=random,{tmp_path / name}"]
    assert read("\n".join(lines)) == lines
