"""The game's content: a typed model, its two readers, and the compiler to integer tables."""
