// A whole run: its calendar, parameters and deck at one decision.

const WEEK_SHAPES = {
  lesson: "note", sp_lesson: "note", self_lesson: "note", sp_self_lesson: "note", push: "flame", class: "book", outing: "smile",
  business: "flag", shop: "bag", supply: "gem", guidance: "sparkle", exam: "crown", rest: "moon", pass_week: "moon",
};

const takenAt = (step) => step.options.find((option) => option.option === step.chosen);

function calendar(run, index, go) {
  const now = (run.steps[index] ?? run.end).state.week;
  return html(".calendar", run.calendar.map((actions, place) => {
    const week = place + 1;
    const isWeek = (step) => step.state.week === week;
    const choice = run.steps.find((step) => isWeek(step) && step.decision === "week");
    // A week that offers one action takes it without a decision.
    const { kind, detail } = choice ? takenAt(choice) : { kind: actions[0] };
    const first = run.steps.findIndex(isWeek);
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

function runChanges(state, next) {
  const amounts = ({ parameters, stamina, points, votes }) => ({ vocal: 0, dance: 0, visual: 0, ...parameters, stamina, points, votes });
  const [before, after] = [amounts(state), amounts(next)];
  const changes = Object.keys(after).map((key) => [key, after[key] - before[key]]).filter(([, change]) => change);
  return changes.length > 0 && panel(say("what_happened"), html(".row", changeTags(Object.fromEntries(changes))));
}

function battleLink(step, open) {
  const { setting, end } = PAGE.trace.battles[step.battle];
  return html("button.battle-link", { onclick: open, flags: { [setting.kind === "exam" ? "exam" : setting.turns[0].colour]: true } },
    icon(WEEK_SHAPES[setting.kind]), html("span", `${say("week", step.state.week)} · ${say(setting.kind)}`),
    html("b", whole(end.state.stats.score ?? 0)),
    end.passed !== null && html(`span.tag.${end.passed ? "good" : "bad"}`, end.place ? say("place", end.place) : say(end.passed ? "passed" : "failed")));
}

function offeredCards(step) {
  const cards = step.options.filter((option) => entryOf(option.subject)?.category && option.kind !== "exclude_card");
  const shown = cards.length > 4 ? cards.filter((option) => option.option === step.chosen) : cards;
  return shown.length > 0 && html(".hand", { style: `--across:${Math.max(3, shown.length)}` },
    shown.map((option) => cardFace(option.subject, { isChosen: option.option === step.chosen })));
}

function gradeBadge(end) {
  if (end.grade === null) return html(".verdict", html("strong", say("unfinished")));
  return html(".verdict", html("span.grade", { title: say("grade") }, end.grade),
    html("span", `${say("evaluation")} ${whole(end.evaluation)} · ${say(end.passed ? "passed" : "failed")}`));
}

function parameterChart(run, week, go) {
  const lastOfWeek = new Map([...run.steps, run.end].map(({ state }) => [state.week, state]));
  const series = COLOURS.map((colour) => ({
    name: say(`colour.${colour}`), colour: `var(--${colour})`,
    points: [...lastOfWeek].map(([number, state]) => [number, state.parameters[colour] ?? 0]),
  }));
  const onPick = (picked) => go(run.steps.findLastIndex((step) => step.state.week <= picked));
  return panel(say("parameters"), lineChart({ name: say("parameters"), series, marker: week, onPick }));
}

function runView(run, index, go, openBattle) {
  const step = run.steps[index];
  const { state } = step ?? run.end;
  const next = (run.steps[index + 1] ?? run.end).state;
  const isBattle = step?.battle !== undefined;
  const lists = { items: state.items.map((key) => holding(key, "gem")), drinks: state.drinks.map((key) => holding(key, "bottle")) };
  const battles = run.steps.map((other, place) => other.battle !== undefined && battleLink(other, () => openBattle(place)));
  return html(".columns.battle",
    html(".stack",
      html("section.stage.run", standing(run, state), calendar(run, index, go), step ? offeredCards(step) : gradeBadge(run.end)),
      deckPanel(state, next),
      html(".pair", Object.entries(lists).map(([title, list]) => list.length > 0 && panel(say(title), html("ul", list))))),
    html(".stack", parameterChart(run, state.week, go),
      isBattle ? panel(say("open_battle"), battleLink(step, () => openBattle(index))) : step && choices(step, say(`decision.${step.decision}`)),
      runChanges(state, next), panel(say("battles"), html(".battle-links", battles))));
}
