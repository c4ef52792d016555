// A whole run: its calendar, parameters and deck at one decision.

const WEEK_SHAPES = {
  lesson: "note", sp_lesson: "note", self_lesson: "note", sp_self_lesson: "note", push: "flame", class: "book", outing: "smile",
  business: "flag", shop: "bag", supply: "gem", guidance: "sparkle", exam: "crown", rest: "moon", pass_week: "moon", unrecorded: "moon",
};

const IN_THREE_COLOURS = ["lesson", "self_lesson", "push"];

/** What the week was spent on or, if the trace does not say, the first action that it offers. */
function weekAction(run, week) {
  const choice = run.steps.find((step) => step.state.week === week && step.decision === "week");
  if (choice) return takenAt(choice);
  const offered = run.calendar[week - 1];
  // The first version of the trace left out weeks without a choice, and an offer of three colours is a choice.
  const isLeftOut = week < run.end.state.week && offered.some((action) => IN_THREE_COLOURS.includes(action));
  return { kind: isLeftOut ? "unrecorded" : offered[0] };
}

function calendar(run, index, go) {
  const now = (run.steps[index] ?? run.end).state.week;
  return html(".calendar", run.calendar.map((actions, place) => {
    const week = place + 1;
    const { kind, detail } = weekAction(run, week);
    const first = run.steps.findIndex((step) => step.state.week === week);
    return html("button.week", {
      disabled: first < 0 && "", onclick: () => go(first), title: actions.map((action) => say(action)).join(" / "),
      flags: { [detail ?? kind]: true, now: week === now, future: week > now },
    }, html("small", week), kind.startsWith("sp_") && html("em", "SP"), icon(WEEK_SHAPES[kind]), html("span", say(kind.replace("sp_", ""))));
  }));
}

function standing(run, state) {
  const parameter = (colour) => html(`.parameter.${colour}`, html("span", say(`colour.${colour}`)), html("b", whole(state.parameters[colour] ?? 0)),
    html(".track", html("i", { style: `width:${shareOf(state.parameters[colour] ?? 0, run.parameter_cap)}` })));
  const figure = (key) => html("span.genki", html("span.muted", say(key)), html("b", whole(state[key])));
  return [
    html(".row.headline", html("strong.total", say("week", state.week)), run.end.state.votes > 0 && figure("votes"), figure("points"),
      staminaGauge(state.stamina, state.max_stamina)),
    html(".parameters", COLOURS.map(parameter)),
  ];
}

function deckPanel(state, next) {
  const [before, after] = [countKeys(state.deck), countKeys(next.deck)];
  const chips = [...new Set([...state.deck, ...next.deck])].map((key) => {
    const [old, now] = [before.get(key) ?? 0, after.get(key) ?? 0];
    return [Math.min(old, now) > 0 && cardChip(key, Math.min(old, now)),
      old !== now && cardChip(key, Math.abs(now - old), { added: now > old, removed: now < old })];
  });
  return panel(`${say("deck")} · ${next.deck.length}`, html(".row", chips));
}

function battleLink(step, open) {
  const { setting, end } = PAGE.trace.battles[step.battle];
  return html("button.battle-link", { onclick: open, flags: { [setting.kind === "exam" ? "exam" : setting.turns[0].colour]: true } },
    icon(WEEK_SHAPES[setting.kind]), html("span", `${say("week", step.state.week)} · ${battleName(setting)}`),
    html("b", whole(end.state.stats.score ?? 0)),
    end.passed !== null && html(`span.tag.${end.passed ? "good" : "bad"}`, end.place ? say("place", end.place) : say(end.passed ? "passed" : "failed")));
}

function parameterChart(run, week, go) {
  const series = parametersByWeek(run).map((points, index) =>
    ({ name: say(`colour.${COLOURS[index]}`), colour: `var(--${COLOURS[index]})`, points }));
  const onPick = (picked) => go(run.steps.findLastIndex((step) => step.state.week <= picked));
  return panel(say("parameters_by_week"), lineChart({ name: say("parameters_by_week"), series, marker: week, onPick }));
}

function runOptions(step, open) {
  if (step.battle !== undefined) return panel(say("open_battle"), battleLink(step, open));
  return choices(step, say(step.options.length === 1 ? "only_choice" : `decision.${step.decision}`));
}

/** `openBattle` takes the number of one of the trace's battles. */
function runView(run, index, go, openBattle) {
  const step = run.steps[index];
  const { state } = step ?? run.end;
  const next = (run.steps[index + 1] ?? run.end).state;
  const holdings = { items: state.items.map((key) => holding(key, "gem")), drinks: state.drinks.map((key) => holding(key, "bottle")) };
  const battles = run.steps.map((other) => other.battle !== undefined && battleLink(other, () => openBattle(other.battle)));
  return positionLayout({
    screen: html("section.stage.run", standing(run, state), calendar(run, index, go)),
    lists: [deckPanel(state, next), deckHistory(run), panel(say("battles"), html(".battle-links", battles)),
      html(".pair", Object.entries(holdings).map(([title, list]) => list.length > 0 && panel(say(title), html("ul", list))))],
    chart: step && parameterChart(run, state.week, go),
    options: step && runOptions(step, () => openBattle(step.battle)),
    log: step ? [panel(whatHappened(step), step.events.length ? runEventRows(step.events, state.week) : html("p.muted", say("nothing_changed"))),
      index === 0 && run.opening.length > 0 && panel(say("opening"), runEventRows(run.opening, state.week))]
      : [gradePanel(run.end, PAGE.trace.battles.at(-1)), parameterChart(run, state.week, go)],
  });
}
