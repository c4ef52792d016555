"""The built-in pack states the same facts as the master data."""

import pytest

from gakumas_acme.catalog.model.terms import Origin, Tag

pytestmark = pytest.mark.reference


@pytest.mark.parametrize(
    "section", ["settings", "cards", "pools", "customisations", "items", "drinks", "gimmicks"]
)
def test_entries_equal_the_master_data(starter, master, section):
    ours, theirs = getattr(starter.catalog, section), getattr(master.catalog, section)
    assert ours
    assert [id_ for id_ in ours if ours[id_] != theirs[id_]] == []


def test_it_has_every_ordinary_card_and_drink(starter, master):
    cards = master.catalog.cards
    ordinary = {
        id_
        for id_, (card, *_) in cards.items()
        if card.origin == Origin.ORDINARY and card.tag != Tag.SIGNATURE
    }
    assert ordinary <= starter.catalog.cards.keys()
    assert master.catalog.drinks.keys() == starter.catalog.drinks.keys()
