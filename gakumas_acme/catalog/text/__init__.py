"""Names and descriptions for people, generated from the model."""
