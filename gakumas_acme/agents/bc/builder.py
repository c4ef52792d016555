"""Behaviour cloning as an Acme builder."""

from typing import Any

from gakumas_acme.agents.bc import learning
from gakumas_acme.agents.bc.config import BCConfig
from gakumas_acme.agents.builder import QueueBuilder


class BCBuilder(QueueBuilder):
    config: BCConfig
    table = "demonstrations"
    batch_type = learning.Demonstrations
    update = learning.update

    def make_adder(self, replay_client: Any) -> None:
        """BC learns nothing from its own actor. A teacher's finished games go in through `make_writer`."""
