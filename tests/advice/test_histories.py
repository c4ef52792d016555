"""What a history leads to, what it asks for, and why it is refused."""

from pathlib import Path

import pytest

from gakumas_acme.advice.answer import advise
from gakumas_acme.advice.budget import Budget
from gakumas_acme.advice.history import follow
from gakumas_acme.advice.question import read_question
from gakumas_acme.catalog.model.terms import Stat
from gakumas_acme.errors import GakumasError
from gakumas_acme.files.documents import read_document

APPEAL, POSE, EXPRESSION = "アピールの基本", "ポーズの基本", "表現の基本"
BATTLE = {
    "deck": [f"{APPEAL} x2", POSE, EXPRESSION],
    "drinks": ["初星水"],
    "max_stamina": 30,
    "turns": ["vocal", "dance 200%"],
}
DEAL = {"draw": [APPEAL, POSE, APPEAL]}


def question(*history, **fields):
    return read_question(BATTLE | {"history": list(history)} | fields, "file")


def test_the_answer_goes_on_from_the_history(starter):
    # The second hand is the last card and then two of the reshuffled ones, listed in any order.
    asked = question(DEAL | {"drink": "初星", "play": "アピール"}, {"draw": [POSE, f"{APPEAL}+", EXPRESSION]})
    best = advise(asked, starter, Budget(200))["moves"][0]
    assert (best["name"], best["score"], best["exact"]) == (f"{APPEAL}+", 10 + 9 + 2 * 14, True)


def test_the_example_is_answered(starter):
    document = read_document(Path(__file__).parents[2] / "examples" / "advice" / "history.yaml")
    assert follow(read_question(document, "file"), starter).need.turn == 3


@pytest.mark.parametrize(
    ("history", "kind", "turn", "entries"),
    [
        ([], "draw", 1, [{"draw": APPEAL}, {"draw": POSE}, {"draw": EXPRESSION}]),
        ([{"draw": f"{APPEAL} x2"}], "draw", 1, [{"draw": POSE}, {"draw": EXPRESSION}]),
        ([DEAL], "move", 1, [{"play": APPEAL}, {"play": POSE}, {"drink": "初星水"}, "skip"]),
        ([DEAL, {"correct": {"stamina": 0}}], "move", 1, [{"drink": "初星水"}, "skip"]),
        ([DEAL, "skip"], "draw", 2, [{"draw": EXPRESSION}]),
    ],
)
def test_what_comes_next_is_asked_with_its_candidates(starter, history, kind, turn, entries):
    need = follow(question(*history), starter).need
    assert (need.kind, need.turn, [candidate.entry for candidate in need.candidates]) == (kind, turn, entries)


def test_a_history_can_go_on_from_a_position(starter):
    position = {"turn": 2, "score": 50, "stamina": 9, "hand": [APPEAL]}
    progress = follow(question({"play": APPEAL}, position=position), starter)
    assert progress.need is None and progress.battle.stats[Stat.SCORE] == 50 + 2 * 9


@pytest.mark.parametrize(
    ("history", "fields", "message"),
    [
        ([DEAL, "skip"], {}, f"stops on turn 2, which still needs the next card drawn.*can be {EXPRESSION}$"),
        (
            [{"draw": f"{APPEAL} x3"}],
            {},
            f"on turn 1, `draw: {APPEAL}` is not possible.*{POSE} / {EXPRESSION}",
        ),
        ([DEAL, {"play": EXPRESSION}], {}, f"on turn 1, `play: {EXPRESSION}` is not in the hand"),
        ([DEAL, {"play": APPEAL}], {"stamina": 1}, "cannot be played now"),
        ([DEAL, {"draw": EXPRESSION}], {}, "needs a move, which can be play: "),
        ([DEAL, {"drink": "初星水 x2"}], {}, "`drink: 初星水` is not possible"),
        ([DEAL, "decline"], {}, "`decline` is not possible"),
        ([DEAL, {"play": APPEAL}], {"perfect": 5}, "the battle is over, with a score of 5"),
        ([DEAL, {"play": APPEAL}, "skip"], {"perfect": 5}, "ends on turn 1, before `skip`"),
        ([{"draw": f"{APPEAL}+ x2"}], {"supports": "5%"}, "upgrades one card a turn"),
        ([DEAL, {"correct": {"stamina": 31}}], {}, "up to the maximum"),
        ([{"plya": APPEAL}], {}, "unknown key 'plya'"),
        ([{"draw": []}], {}, "say what happened"),
        (["skip"] * 2001, {}, "at most 2,000"),
        (
            [{"play": APPEAL}],
            {"position": {"turn": 1, "hand": [APPEAL, {"id": APPEAL, "growth": {"score": 3}}]}},
            f"copies of {APPEAL} differ; write .*copy: 1.* or .*copy: 2.*score: 3",
        ),
    ],
)
def test_an_impossible_or_unfinished_history_is_explained(starter, history, fields, message):
    with pytest.raises(GakumasError, match=message):
        advise(question(*history, **fields), starter, Budget(100))
