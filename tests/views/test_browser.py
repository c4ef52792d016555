"""The pages in headless Chromium."""

import copy
import json
import os
import shutil
import tarfile
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from gakumas_acme.views.pages import replay_page
from gakumas_acme.views.report import write_report
from gakumas_acme.views.trace import read_trace

PHONE, DESKTOP = 360, 1280
# Visits every position, and lists those where the page is too wide or shows a slip of the script.
SURVEY = """() => {
  const slider = document.querySelector("input[type=range]"), faults = [];
  for (let position = 0; position <= Number(slider.max); position++) {
    slider.value = position;
    slider.dispatchEvent(new Event("input"));
    const text = document.querySelector("#page").innerText;
    const slip = text.match(/undefined|NaN|null|false|\\[object|[a-z]\\.[a-z_]{4,}|(card|item)\\d/);
    if (slip) faults.push([position, slip[0]]);
    if (document.documentElement.scrollWidth > innerWidth) faults.push([position, "too wide"]);
  }
  return faults;
}"""
# Where the log of a move begins, and how many turns begin in it.
LOG = """() => {
  const log = document.querySelector(".log .panel");
  return [log.offsetTop, log.querySelectorAll(".divider").length];
}"""


@pytest.fixture(scope="module")
def browser():
    found = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not found:
        (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)("no Chromium is on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a page offline. The test fails if the page raises an error or asks for any other file."""
    context, problems = browser.new_context(offline=True, locale="en-US"), []
    file = tmp_path / "page.html"

    def open_page(html, width=DESKTOP):
        file.write_text(html, "utf-8")
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.on("pageerror", problems.append)
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: request.url == file.as_uri() or problems.append(request.url))
        page.clock.install()
        page.goto(file.as_uri())
        return page

    yield open_page
    context.close()
    assert not problems


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
def test_every_position_of_every_plan_fits_and_reads_well(show, traced, width):
    traces = [traced(scenario="nia_master", seed=0), traced(scenario="nia_master", seed=1)]
    traces.append(traced(scenario="nia_master", seed=4, player="search:30"))
    assert {trace["battles"][0]["setting"]["plan"] for trace in traces} == {"sense", "logic", "anomaly"}
    traces.append(traced(mode="planning", scenario="nia_pro", seed=3, player="random"))
    for trace in traces:
        assert show(replay_page(trace), width).evaluate(SURVEY) == []


def test_keys_and_autoplay_move_through_a_battle(show, traced):
    trace = traced(scenario="nia_master", seed=4, player="search:30")
    (battle,), page = trace["battles"], show(replay_page(trace))
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    step = battle["steps"][2]
    assert page.locator(".card h3").all_inner_texts() == [
        trace["glossary"][c["card"]]["name"] for c in step["state"]["hand"]
    ]
    chosen = next(option for option in step["options"] if option["option"] == step["chosen"])
    assert page.inner_text(".choice.chosen .rating b") == f"{chosen['rating']['score']:,.0f}"

    page.keyboard.press(" ")
    page.clock.run_for(100_000)
    assert page.inner_text("output") == f"{len(battle['steps'])} / {len(battle['steps'])}"
    assert page.inner_text(".total") == f"{battle['end']['state']['stats']['score']:,}"
    assert f"Place {battle['end']['place']}" in page.inner_text(".verdict")


def test_one_language_shows_at_a_time_and_the_position_stays(show, traced):
    page = show(replay_page(traced(scenario="nia_master", seed=0), "ja"))
    page.keyboard.press("ArrowRight")
    assert "元気" in page.inner_text(".stage") and "Genki" not in page.inner_text(".view")
    page.click("button[lang=zh]")
    assert "元气" in page.inner_text(".stage") and "元気" not in page.inner_text(".view")
    assert page.inner_text("output").startswith("1 /")


def test_a_run_ends_with_its_grade_and_opens_each_battle(show, traced):
    trace = traced(mode="planning", scenario="first_star_master", seed=1)
    page = show(replay_page(trace))
    page.keyboard.press("End")
    assert page.inner_text(".grade") == trace["run"]["end"]["grade"]
    assert page.locator(".week").count() == 18
    for number, battle in enumerate(trace["battles"]):
        page.locator(".battle-links button").nth(number).dispatch_event("click")
        page.keyboard.press("End")
        assert page.inner_text(".total") == f"{battle['end']['state']['stats'].get('score', 0):,}"
        page.keyboard.press("Escape")


def test_reloading_and_going_back_keep_the_reader_s_place(show, traced):
    page = show(replay_page(traced(mode="planning", scenario="first_star_master", seed=1)))
    page.click("button[lang=ja]")
    page.click(".week >> nth=11")
    place = page.inner_text("output")
    page.click(".battle-links .exam >> nth=0")
    assert page.inner_text(".battle-title h3") == "8週目 · 中間試験"
    assert 0 <= page.locator(".battle-title").bounding_box()["y"] < 100
    page.click("button.next")
    page.keyboard.press("Enter")
    page.reload()
    assert page.inner_text("output").startswith("1 /") and "8週目" in page.inner_text(".battle-title")
    page.go_back()
    assert (page.inner_text(".total"), page.inner_text("output")) == ("12週目", place)


def test_a_phone_keeps_the_log_in_place_and_shows_a_card_s_text_on_a_tap(show, traced):
    trace = traced(scenario="nia_master", seed=4, player="search:30")
    (battle,), page, tops = trace["battles"], show(replay_page(trace, "ja"), PHONE), set()
    for step, following in zip(battle["steps"], [*battle["steps"][1:], battle["end"]], strict=True):
        top, dividers = page.evaluate(LOG)
        tops.add(top)
        assert dividers == following["state"]["stats"]["turn"] - step["state"]["stats"]["turn"]
        page.keyboard.press("ArrowRight")
    assert len(tops) == 1
    page.click(".piles summary >> nth=1")
    page.click(".piles [open] .chip >> nth=0")
    card = trace["glossary"][battle["end"]["state"]["piles"]["discard"][0]]
    assert card["text"]["ja"][0] in page.inner_text("dialog")


@pytest.mark.parametrize("game", ["exam", "run"])
def test_a_released_trace_reads_well(show, tmp_path, game):
    with tarfile.open(Path(__file__).parents[1] / "specimens/0.1.0/traces.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    page = show(replay_page(read_trace(tmp_path / f"{game}_trace.json")))
    assert page.evaluate(SURVEY) == [] and "0.1.0" in page.inner_text("header")


def test_names_from_packs_stay_text(show, traced):
    name = "</script><!--<img src=x onerror=alert(1)> $& ${style}"
    trace = copy.deepcopy(traced(scenario="nia_master", seed=0))
    trace["idol"] = trace["player"] = name
    for entry in trace["glossary"].values():
        entry["name"], entry["text"]["en"] = name, [name]
    page = show(replay_page(trace))
    assert set(page.locator(".card h3").all_text_contents()) == {name}
    assert page.locator("img").count() == 0


def test_the_report_of_a_real_run(show, trained_run):
    summary = json.loads((trained_run / "curriculum_summary.json").read_text("utf-8"))
    (stage,), page = summary["stages"], show((trained_run / "report.html").read_text("utf-8"), PHONE)
    ((task, greedy),) = stage["baselines"]["greedy"].items()
    assert page.inner_text(".task h3") == task
    lead = summary["final_results"][stage["name"]][task]["mean"] - greedy["mean"]
    assert page.inner_text("main > :first-child td b").replace("−", "-") == f"{lead:+,.0f}"
    assert page.inner_text(".task th:nth-child(2)") == "Evaluation"
    assert f"{greedy['mean']:,.0f}" in page.inner_text(".task tr:has-text('greedy')")
    assert page.locator(".task .level").count() == 2 * len(stage["baselines"])
    assert page.locator(".task .shares").count() == len(stage["baselines"]) + 2
    assert page.inner_text("th .recommended").strip() == summary["recommended_checkpoint"].split("/")[-2]
    shares = [float(text.rstrip("%")) for text in page.locator(".choice .rating").all_inner_texts()]
    assert sum(shares) == pytest.approx(100, abs=0.5)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE


@pytest.mark.parametrize(("interval", "verdict"), [([1, 9], "Beats it"), ([-1, 11], "Unclear")])
def test_the_paired_interval_decides_whether_the_policy_beats_greedy(
    show, trained_run, tmp_path, interval, verdict
):
    folder = shutil.copytree(trained_run, tmp_path / "run")
    summary = json.loads((folder / "curriculum_summary.json").read_text("utf-8"))
    for results in summary["final_results"].values():
        for result in results.values():
            result["versus_greedy"] = {"mean": 5, "ci95": interval}
    (folder / "curriculum_summary.json").write_text(json.dumps(summary))
    page = show(write_report(folder, None).read_text("utf-8"))
    assert page.inner_text(".leads .tag") == verdict and "paired over" in page.inner_text(".leads")


def test_the_report_of_a_run_that_was_cut_short(show, starter, trained_run, tmp_path):
    for name in ("run.json", "metrics.jsonl"):
        shutil.copy(trained_run / name, tmp_path)
    page = show(write_report(tmp_path, starter).read_text("utf-8"))
    assert "unfinished" in page.inner_text("header") and "ppo_1" in page.inner_text(".stop")
    assert page.inner_text(".stop code").endswith(f"train --resume --run_dir={tmp_path.name}")
    assert page.locator(".curve").count() >= 2 and page.locator(".viewer").count() == 0


def test_a_report_does_without_the_replay_if_the_run_s_loadouts_are_gone(
    show, starter, trained_run, tmp_path, capsys
):
    folder = shutil.copytree(trained_run, tmp_path / "run")
    record = json.loads((folder / "run.json").read_text())
    record["inputs"]["curriculum"][-1]["tasks"][0]["loadouts"] = str(tmp_path / "moved.yaml")
    (folder / "run.json").write_text(json.dumps(record))
    page = show(write_report(folder, starter).read_text("utf-8"))
    assert page.locator(".curve").count() >= 2 and page.locator(".viewer").count() == 0
    assert "no replay: cannot read" in capsys.readouterr().err
