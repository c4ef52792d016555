"""What the player can see of a game, as plain typed values. `types` describes them, and the rest reads records."""
