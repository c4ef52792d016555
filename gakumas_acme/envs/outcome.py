"""How an episode ended."""

from gakumas_acme.compiled.records import Float32, Int32, Record


class Outcome(Record):
    score: int  # The battle's score, or a run's evaluation.
    objective: Float32  # What the task is played for, without shaping. About 1 is a decent result.
    task: Int32  # Its place among the batch's tasks.
    stamina: Int32
    grade: Int32  # Of a run, in `run_model.GRADES`.
    passed: bool
    has_line: bool  # There was something to pass.
    truncated: bool  # The limit on decisions ended the episode before the game was over.
    cut_short: bool  # That limit ended the episode or a turn, so the real game could have scored more.


def verdict(outcome: Outcome) -> bool | None:
    """Whether it passed. None if there was nothing to pass, or if it was truncated before it had."""
    is_decided = outcome.has_line and (outcome.passed or not outcome.truncated)
    return bool(outcome.passed) if is_decided else None
