"""The columns in which observations sum up what cards and lasting effects do."""

from enum import auto

from gakumas_acme.compiled.records import Code

MOST_OF_A_TRAIT = 150  # So that the sum over any pile fits an observation.


class Trait(Code):
    """Units are chosen so that about 10 of any trait is one ordinary card's worth."""

    SCORE = auto()
    HITS = auto()
    SCORE_FROM_CONCENTRATION = auto()
    SCORE_FROM_GENKI = auto()
    SCORE_FROM_IMPRESSION = auto()
    SCORE_FROM_MOTIVATION = auto()
    SCORE_FROM_OTHER = auto()
    GENKI = auto()
    STAMINA = auto()
    GOOD_CONDITION = auto()
    PERFECT_CONDITION = auto()
    CONCENTRATION = auto()
    GOOD_IMPRESSION = auto()
    MOTIVATION = auto()
    CHARGE = auto()
    USES = auto()
    DRAW = auto()
    TURNS_LEFT = auto()
    STRENGTH = auto()
    PRESERVATION = auto()
    COST_DOWN = auto()
    SCORE_UP = auto()
    BOOST = auto()
    GROWTH = auto()
    HOLD = auto()
    REPLAY = auto()
    HARM = auto()
    UTILITY = auto()
    # Only cards have these.
    COST = auto()
    BUFF_COST = auto()
    ONCE = auto()
    ACTIVE = auto()
