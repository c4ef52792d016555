"""The bootstrap loop, the curriculum, evaluation and run folders."""
