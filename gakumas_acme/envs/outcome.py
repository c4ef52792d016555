"""How an episode ended."""

from gakumas_acme.compiled.records import Float32, Int32, Record


class Outcome(Record):
    score: int  # The battle's score, or a run's evaluation.
    objective: Float32  # What the task is played for, without shaping. About 1 is a decent result.
    task: Int32  # Its place among the batch's tasks.
    stamina: Int32
    grade: Int32  # Of a run, in `run_model.GRADES`.
    passed: bool
