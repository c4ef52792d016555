"""Lets a person play a game at the terminal."""

from gakumas_acme.advice.options import Rating, consult
from gakumas_acme.errors import fold
from gakumas_acme.players.base import Player
from gakumas_acme.views.recorder import Recorder
from gakumas_acme.views.text import TextWriter


def play(recorder: Recorder, adviser: Player, language: str) -> None:
    """Returns when the game ends or the person leaves it. Hints that were asked for are kept in the trace."""
    writer = TextWriter(recorder.envs.data, language, recorder.glossary)
    try:
        _show(writer.run_events(recorder.run_opening))
        while not recorder.view.is_finished:
            print(f"\n{writer.screen(recorder.view)}\n")
            if not _decide(recorder, adviser, writer):
                return
    except (EOFError, KeyboardInterrupt):  # At the prompt, or while a hint is being worked out.
        print()


def _decide(recorder: Recorder, adviser: Player, writer: TextWriter) -> bool:
    """Asks until the game changes. Returns False if the person leaves."""
    options = recorder.options()
    if not options:  # The battle's opening alone reached the cap.
        recorder.take(consult(adviser, recorder.envs)[0])
        return True
    numbered = dict(enumerate(options, start=1))
    ratings: dict[int, Rating] = {}
    print(writer.menu(numbered))
    while True:
        answer = fold(input(writer.say("prompt", len(options)) + " "))
        if answer in ("q", "quit"):
            return False
        if answer in ("h", "hint"):
            best, ratings = consult(adviser, recorder.envs)
            rated = enumerate(recorder.options(ratings), start=1)
            print(writer.menu(dict(sorted(rated, key=lambda pair: pair[1].get("rank", len(options))))))
            number = next(number for number, option in numbered.items() if option["option"] == best)
            print(writer.say("hint", f"{number} {writer.option_name(numbered[number])}"))
        elif answer in ("u", "undo"):
            if recorder.undo():
                return True
            print(writer.say("nothing_to_undo"))
        elif answer in map(str, numbered):
            _take(recorder, numbered[int(answer)]["option"], ratings, writer)
            return True
        else:
            print(writer.say("not_an_option", repr(answer[:40])))


def _take(recorder: Recorder, option: int, ratings: dict[int, Rating], writer: TextWriter) -> None:
    was_in_battle, begun = recorder.view.battle is not None, len(recorder.battles)
    # A run's events follow the step that is about to be written or, in a battle, the battle's own.
    run_step = len(recorder.run_steps) - was_in_battle
    recorder.take(option, ratings)
    if was_in_battle:
        battle = recorder.battles[begun - 1]
        _show(writer.events(battle["steps"][-1]["events"]))
        if battle["end"]["is_over"]:
            print(f"\n{writer.verdict(battle['end'])}")
    _show(writer.run_events([event for step in recorder.run_steps[run_step:] for event in step["events"]]))


def _show(text: str) -> None:
    if text:
        print(text)
