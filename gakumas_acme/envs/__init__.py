"""Tasks, observations and rewards over one batched core, with dm_env as a view of it."""
