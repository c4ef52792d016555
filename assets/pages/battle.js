// A battle at one decision: its screen beside what the game cannot show.

function scoreChart(battle, index, onPick) {
  const moments = [...battle.steps, battle.end];
  const bands = battle.steps.map(({ state }, step) => ({
    from: step, to: step + 1, name: say("turn", state.stats.turn),
    colour: `var(--${turnsOf(battle.setting, state.stats)[state.stats.turn - 1].colour})`,
  }));
  const points = moments.map(({ state }, step) => [step, state.stats.score ?? 0]);
  return panel(say("score_chart"), lineChart({
    name: say("score_chart"), series: [{ points, colour: "var(--accent)", isFilled: true }],
    levels: goalsOf(battle.setting), bands, marker: index, onPick, height: 140,
  }));
}

/** Such as "Final exam · Tier 3". */
function battleName({ kind, stage, tier, turns }) {
  return [kind !== "exam" && say(`colour.${turns[0].colour}`), say(stage ?? kind), tier !== undefined && say("tier", tier)]
    .filter(Boolean).join(" · ");
}

/** The title of a log, with the option that set it off. */
function whatHappened(step) {
  const taken = takenAt(step);
  return [say("what_happened"), taken && html("span.aside", optionName(taken))];
}

/**
 * The layout of a position. A phone shows one column, in the order screen, log, choices, chart, lists.
 * What comes before the log is `.steady`, so that the viewer can keep the log in one place.
 */
function positionLayout({ screen, lists, chart, options, log }) {
  return html(".columns.position",
    html(".stack", html(".steady.screen", screen), html(".stack.lists", lists)),
    html(".stack", html(".graph", chart), html(".steady.options", options), html(".stack.log", log)));
}

function battleView(battle, index, onPick) {
  const step = battle.steps[index];
  const moment = step ?? battle.end;
  return positionLayout({
    screen: stage(battle, moment),
    lists: standingEffects(battle, moment.state),
    chart: scoreChart(battle, index, onPick),
    options: step && choices(step),
    log: [step && eventLog(whatHappened(step), step.events, step.state.stats.turn),
      index === 0 && eventLog(say("opening"), battle.opening, 0)],
  });
}
