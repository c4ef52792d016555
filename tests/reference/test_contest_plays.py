"""Replays real contest battles, and compares score, stamina and genki around every play."""

import json

import pytest

from gakumas_acme.battle import flow
from gakumas_acme.battle.builder import Lineup, build_battle, script_battle
from gakumas_acme.battle.state import FIRST_DRINK, SKIP, FrameStep, Moment
from gakumas_acme.catalog.compile.rules import CardKey
from gakumas_acme.catalog.model.terms import Colour, Pile, Plan, Stat
from gakumas_acme.catalog.sources import load_data

pytestmark = pytest.mark.reference

# The contest pack was written for the first release, whose notation lacked this card's bonus.
COMPLETED = """
cards:
  あなたがくれた夢:
    effects:
      - stamina: 20% max_stamina
      - {concentration_bonus: 2, turns: 2}
      - {uses: 1, if: stamina >= 80% max_stamina}
"""
# What that pack says by detours, said as the importer says it.
WITHOUT_DETOURS = """
  脚光:
    effects:
      - concentration: 7
      - uses: 1
      - when: {event: after_play, every: 2, from_next_play: true, if: good_condition <= 20}
        do: [{score: 5/6, counting: 300/400% concentration}, {good_condition: -3}]
  わたしだけの思い出:
    passives: []
    effects:
      - draw: 1
      - concentration_effect: 5%
      - {when: turn_end, turns: 2, do: {concentration: 2}}
      - when: {event: turn_interval, every: 2, once_a_turn: true, if: stamina >= 80% max_stamina}
        first_play: true
        times: 2
        do: {play: itself}
items:
  最初の鳥:
    effects:
      - when: {event: turn_interval, every: 2, if: genki >= 30}
        do: [{stamina: 1}, {score: 20% genki, per: {in: lost, ids: p_card-02-ido-3_190}}]
"""
BEGINNINGS = (FrameStep.BEGIN_PLAY, FrameStep.BEGIN_FREE_PLAY, FrameStep.BEGIN_PAID_PLAY)


class Replay:
    """Takes the recorded decisions, and writes a log of its own in the form of the recording."""

    def __init__(self, data, recording):
        self.data, self.rules, self.recording = data, data.rules, recording
        lineup = Lineup(
            turns=[(Colour.parse(turn["color"]), turn["permil"]) for turn in recording["turns"]],
            deck=[self.row(card) for card in recording["deck"]],
            max_stamina=recording["maxStamina"],
            plan=Plan.parse(recording["plan"]),
            items=[data.index.items[item] for item in recording["items"]],
        )
        self.battle = build_battle(lineup, self.rules)
        script_battle(self.battle, **recording["inferred"])
        flow.shuffle_deck(self.battle, self.rules)

    def row(self, card):
        steps = tuple(card.get("customisation") or ())
        return self.data.index.cards[CardKey(card["id"], card["upgrade"], steps if any(steps) else ())]

    def run(self):
        """Returns the number of values compared."""
        for number, turn in enumerate(self.recording["log"], start=1):
            assert self.play_turn(turn) == {"hold": []} | turn, f"turn {number}"
        scores = {colour.word: self.battle.colour_scores[colour] for colour in Colour}
        assert self.battle.moment == Moment.OVER
        assert {"score": self.battle.stats[Stat.SCORE], **scores} == self.recording["final"]
        return sum(3 + 6 * len(turn["plays"]) for turn in self.recording["log"]) + len(scores) + 1

    def play_turn(self, recorded):
        battle, turn, under_way = self.battle, {"plays": []}, []
        chosen = [play for play in recorded["plays"] if not play.get("forced")]
        while True:
            if battle.option_count:
                turn.setdefault("hand", self.ids(battle.hand[: battle.pile_sizes[Pile.HAND]]))
                turn.setdefault("hold", self.ids(battle.hold[: battle.pile_sizes[Pile.HOLD]]))
                flow.choose(battle, self.rules, self.option(chosen.pop(0)) if chosen else SKIP)
            frame = battle.frames[battle.depth - 1] if battle.depth else None
            if frame and frame.stage in BEGINNINGS:
                under_way.append(self.describe(frame))
                turn["plays"].append(under_way[-1])
            elif frame and frame.stage == FrameStep.PUT_AWAY:
                under_way.pop()["after"] = self.values()
            is_last_step = not battle.depth and battle.moment == Moment.GOOD_IMPRESSION
            flow.advance(battle, self.rules, 1)
            if is_last_step or battle.moment == Moment.OVER:
                return turn | {"end": self.values()}

    def option(self, play):
        """Of two copies, the one that is drawn no more, since the play may take it out of the deck."""
        battle, script = self.battle, self.battle.script
        cards = [option for option in battle.options[: battle.option_count] if option < FIRST_DRINK]
        copies = [card for card in cards if self.key(card)[:2] == (play["card"], play["upgrade"])]
        assert copies, f"{play['card']} cannot be played on turn {battle.stats[Stat.TURN]}"
        return min(copies, key=lambda card: card in script.draws[script.next_draw : script.draw_count])

    def describe(self, frame):
        key = self.key(frame.card)
        forced = {} if frame.stage == FrameStep.BEGIN_PLAY else {"forced": True}
        return {"card": key.id, "upgrade": key.upgrade, "before": self.values(), **forced}

    def key(self, card):
        return self.data.index.card_keys[self.battle.cards[card].row]

    def ids(self, cards):
        return [self.key(card).id for card in cards]

    def values(self):
        return self.battle.stats[[Stat.SCORE, Stat.STAMINA, Stat.GENKI]].tolist()


@pytest.mark.parametrize("additions", [COMPLETED, COMPLETED + WITHOUT_DETOURS], ids=["detours", "no_detours"])
def test_every_contest_battle_replays(master_folder, reference_dir, tmp_path, additions):
    (tmp_path / "additions.yaml").write_text(additions, encoding="utf-8")
    data = load_data(master_folder, [reference_dir / "contest-pack.yaml", tmp_path / "additions.yaml"])
    recordings = json.loads((reference_dir / "contest-plays.json").read_text(encoding="utf-8"))["battles"]
    failures, values = [], 0
    for recording in recordings:
        try:
            values += Replay(data, recording).run()
        except (AssertionError, ValueError) as error:
            failures.append(f"{recording['id']}: {error}")
    assert not failures, "\n".join([f"{len(failures)} of {len(recordings)} battles differ", *failures])
    print(f"{values} values of {len(recordings)} battles match")
    assert values
