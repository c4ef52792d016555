"""The game's content as typed, frozen entries."""
