"""A game as text for the terminal."""

import collections
from collections.abc import Mapping, Sequence
from typing import Literal

from gakumas_acme.catalog.game_data import GameData
from gakumas_acme.catalog.model.terms import Colour
from gakumas_acme.envs.batch import BatchEnvironment
from gakumas_acme.envs.view.types import BattleView, GameView, RunView
from gakumas_acme.errors import printable
from gakumas_acme.views.glossary import Glossary
from gakumas_acme.views.labels import PERMIL_STATS, STATUSES, labels
from gakumas_acme.views.trace import Amounts, BattleEnd, RunEvent, TracedEvent, TracedHolding, TracedOption
from gakumas_acme.views.tracing import option_of, run_state_of, setting_of, state_of

_GAP = "   "


def render(envs: BatchEnvironment, index: int = 0, language: str = "en") -> str:
    """One game of a batch, with its legal actions by number."""
    view, writer = envs.get_state(copy=False)[index].view(), TextWriter(envs.data, language)
    actions = {action: option_of(option, writer.glossary) for action, option in view.actions.items()}
    return "\n\n".join(filter(None, [writer.screen(view), writer.menu(actions)]))


class TextWriter:
    """Each public method returns lines that are safe to print, whatever the names in users' packs."""

    def __init__(self, data: GameData, language: str = "en", glossary: Glossary | None = None) -> None:
        self.glossary = glossary or Glossary(data)
        self._language, self._labels = language, labels(language)

    def say(self, key: str, value: object = "") -> str:
        return self._labels.get(key, key).replace("{}", str(value))

    def screen(self, view: GameView) -> str:
        if view.battle:
            return _join(self._battle(view.battle))
        assert view.run is not None
        return _join(self._run(view.run))

    def menu(self, options: Mapping[int, TracedOption]) -> str:
        lines = []
        for number, option in options.items():
            parts = [self.option_name(option), self._changes(option.get("preview", {})), self._rating(option)]
            lines.append(f"{number:>2}  {_GAP.join(filter(None, parts))}")
            if option["kind"] == "customise_card":
                lines.append(f"      {self._text(option['subject'], 'customised')}")
            elif option["kind"] not in ("play", "drink") and (text := self._text(option.get("subject", ""))):
                lines.append(f"      {text}")
        return _join(lines)

    def option_name(self, option: TracedOption) -> str:
        about = (
            self._name(option["subject"])
            if "subject" in option
            else self._amount_name(option.get("detail", ""))
        )
        return printable(f"{self.say(option['kind'])} {about}".strip())

    def events(self, events: Sequence[TracedEvent]) -> str:
        lines = []
        for event in events:
            stance = self.say(f"stance.{event['stance']}") if "stance" in event else ""
            played = ", ".join(map(self._name, event.get("cards", {}).get("played", ())))
            parts = [stance, self._changes(event["changes"]), played and f"{self.say('played')} {played}"]
            if outcome := _GAP.join(filter(None, parts)):
                lines.append(f"  {self._source(event)}: {outcome}")
        return _join(lines)

    def run_events(self, events: Sequence[RunEvent]) -> str:
        lines = []
        for event in events:
            parts = [self._changes(event["changes"]), *map(self._holding, event["holdings"])]
            week = self.say("week", event["week"])
            lines.append(f"  {week} {self._source(event)}: {_GAP.join(filter(None, parts))}")
        return _join(lines)

    def verdict(self, end: BattleEnd) -> str:
        word = {True: "passed", False: "failed", None: "finished"}[end["passed"]]
        place = self.say("place", end["place"]) if end["place"] else ""
        score = f"{self.say('score')} {end['state']['stats'].get('score', 0):,}"
        return _GAP.join(filter(None, [self.say(word), score, place]))

    def _battle(self, battle: BattleView) -> list[str]:
        setting, state = setting_of(battle, self.glossary), state_of(battle, self.glossary)
        stats = collections.defaultdict(int, state["stats"])
        last = len(setting["turns"]) - 1
        turns = [
            setting["turns"][min(last, stats["turn"] - 1 + ahead)] for ahead in range(stats["turns_left"])
        ]
        colours = [self.say(f"colour.{turn['colour']}") for turn in turns]
        heading = [self.say("turn", stats["turn"]), f"{self.say('stat.turns_left')} {len(turns)}"]
        if turns:
            heading += [
                f"{colours[0]} {turns[0]['multiplier'] / 10:g}%",
                " ".join(f"› {c}" for c in colours[1:]),
            ]
        goals = {"even_odds" if setting["rivals"] else "clear": setting["line"], "perfect": setting["cap"]}
        vitals = [
            f"{self.say('stat.score')} {stats['score']:,}",
            *(f"{self.say(goal)} {value:,}" for goal, value in goals.items() if value),
            f"{self.say('stat.stamina')} {stats['stamina']}/{stats['max_stamina']}",
            f"{self.say('stat.genki')} {stats['genki']}",
        ]
        statuses = [self.say(f"stance.{state['stance']}")] if state["stance"] != "none" else []
        statuses += [
            self._amount(key, stats[key], "") for key in (*STATUSES, "uses") if stats[key] > (key == "uses")
        ]
        piles = [
            f"{self.say(f'pile.{pile}')} {len(cards)}" for pile, cards in state["piles"].items() if cards
        ]
        lines = [_GAP.join(parts).rstrip() for parts in (heading, vitals, statuses, piles) if parts]
        hand = [
            f"{self._name(c['card'])} ({self._cost(c['card'], c['cost'])}): {self._text(c['card'])}"
            for c in state["hand"]
        ]
        sections = {
            "in_force": [f"{self._name(e['source'])}: {self._text(e['effect'])}" for e in state["lasting"]],
            "gimmicks": [
                f"{self.say('turn', gimmick['turn'])}: {self._text(gimmick['effect'])}"
                for gimmick in setting["gimmicks"]
                if gimmick["turn"] > stats["turn"]
            ],
            "drinks": [f"{self._name(key)}: {self._text(key)}" for key in state["drinks"]],
            "pile.hand": hand,
        }
        for title, entries in sections.items():
            lines += [self.say(title), *(f"  {entry}" for entry in entries)] if entries else []
        if choice := state.get("choice"):
            prompt = self.say("choose_prompt", choice["picks_left"])
            lines += ["", f"{prompt}{_GAP}{self._name(choice['source'])}: {self._text(choice['effect'])}"]
        return lines

    def _run(self, run: RunView) -> list[str]:
        state = run_state_of(run, self.glossary)
        figures = {colour.word: state["parameters"].get(colour.word, 0) for colour in Colour}
        figures |= {"points": state["points"]} | ({"votes": state["votes"]} if state["votes"] else {})
        stamina = f"{self.say('stat.stamina')} {state['stamina']}/{state['max_stamina']}"
        lines = [
            _GAP.join(
                [
                    self.say("week", state["week"]),
                    *(self._amount(*pair, "") for pair in figures.items()),
                    stamina,
                ]
            )
        ]
        for title, keys in (("deck", state["deck"]), ("drinks", state["drinks"]), ("items", state["items"])):
            names = [self._name(key) + f" ×{n}" * (n > 1) for key, n in collections.Counter(keys).items()]
            lines += [f"{self.say(title)}: {', '.join(names)}"] if names else []
        return lines

    def _rating(self, option: TracedOption) -> str:
        rating = option.get("rating", {})
        if "probability" in rating:
            return f"[{self.say('probability')} {rating['probability']:.1%}]"
        if "error" not in rating:
            return ""
        margin = self.say("exact") if option.get("is_exact") else f"±{rating['error']:,.0f}"
        expected = f"{self.say('expected')} {rating['score']:,.0f} {margin}"
        if "pass_chance" not in rating:
            return f"[{expected}]"
        return f"[{expected}, {self.say('pass_chance')} {rating['pass_chance']:.0%}]"

    def _source(self, event: TracedEvent | RunEvent) -> str:
        if "source" in event:
            return self._name(event["source"])
        return self._labels.get(f"cause.{event['cause']}") or self.say(event["cause"])

    def _holding(self, holding: TracedHolding) -> str:
        return f"{self.say('change.' + holding['change'])} {self._name(holding['subject'])}"

    def _cost(self, key: str, cost: int) -> str:
        stat = self.glossary.entries[key]["cost_stat"]
        return f"{self.say('cause.cost') if stat == 'genki' else self._amount_name(stat)} {cost}"

    def _changes(self, changes: Amounts) -> str:
        return ", ".join(self._amount(key, value, "+") for key, value in changes.items())

    def _amount(self, key: str, value: int, sign: str) -> str:
        size = f"{value / 10:{sign}g}%" if key in PERMIL_STATS else f"{value:{sign},}"
        return f"{self._amount_name(key)} {size}"

    def _amount_name(self, key: str) -> str:
        return self._labels.get(f"colour.{key}") or self._labels.get(f"stat.{key}") or self.say(key)

    def _name(self, key: str) -> str:
        return self.glossary.entries[key]["name"] if key in self.glossary.entries else self.say(key)

    def _text(self, key: str, part: Literal["text", "customised"] = "text") -> str:
        """A card's text counts its growth in."""
        if (entry := self.glossary.entries.get(key)) is None:
            return ""
        lines = entry.get("grown_text", entry["text"]) if part == "text" else entry[part]
        return " / ".join(lines[self._language])


def _join(lines: Sequence[str]) -> str:
    return printable("\n".join(lines))
