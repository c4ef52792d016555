"""The limit on a battle's length. A few decks can play cards for ever within one turn."""

# An episode is truncated here, at ten times a battle's usual length.
MOST_DECISIONS = 400


def cut_short_note(count: int, total: int) -> str:
    """Words for users, to go beside any figure that the limit has lowered."""
    return (
        f"{count:,} of {total:,} games were cut short by the limit of {MOST_DECISIONS} decisions in a battle, "
        "so the scores and pass rates are lower bounds"
    )
