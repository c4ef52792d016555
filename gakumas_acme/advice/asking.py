"""Tells the kinds of advice file apart."""

from typing import TYPE_CHECKING, Any, Literal

from gakumas_acme.advice.question import Question, read_question
from gakumas_acme.errors import spelt_by
from gakumas_acme.files.documents import check_size, validate

if TYPE_CHECKING:
    from gakumas_acme.advice.runs.question import RunQuestion

# A battle's question has none of these keys.
_OF_RUNS = ("week", "points", "actions", "shop")


def read_any_question(document: Any, where: str) -> "Question | RunQuestion":
    """A question about a run if it has a `week`, and otherwise one about a position or a deck."""
    keys = set(document) - set(Question.__dataclass_fields__) if isinstance(document, dict) else ()
    if not any(spelt_by(key, _OF_RUNS) for key in keys):
        return read_question(document, where)
    # Imported here, so that a position does not wait for it.
    from gakumas_acme.advice.runs.question import RunQuestion

    check_size(document, where)
    return validate(RunQuestion, document, where)


def kind_of(question: "Question | RunQuestion") -> Literal["position", "deck", "run"]:
    if not isinstance(question, Question):
        return "run"
    return "position" if question.is_under_way else "deck"
