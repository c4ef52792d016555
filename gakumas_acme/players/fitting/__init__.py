"""Fits the weights of the compiled players. The results ship in assets/players/."""

from gakumas_acme.envs.task import DRAWN_LOADOUTS, Task

# Drawn set-ups only, from weak decks to strong ones: bare like a loadout, and with all of an exam's extras.
TASKS = (
    *(Task("exam", name, loadouts=DRAWN_LOADOUTS) for name in ("first_star_master", "first_star_legend")),
    *(Task("exam", name, loadouts=DRAWN_LOADOUTS) for name in ("nia_pro", "nia_master")),
    Task("exam", "nia_master", "mid2", loadouts=DRAWN_LOADOUTS),
    Task("exam", "first_star_master", "final"),
    Task("exam", "first_star_master", "mid"),
    Task("exam", "first_star_legend", "final"),
    Task("exam", "nia_master", "final"),
    Task("exam", "nia_pro", "mid"),
    Task("lesson", "first_star_pro", "final"),
)
