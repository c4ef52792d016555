"""Networks, checkpoints, and masked PPO and BC as Acme builders."""
