// The report of a training run.

const PALETTE = ["#8d91a8", "#2488ee", "#14935b", "#9460ee", "#f0a417", "#ee3d86"];

const playersOf = (task) => [...Object.entries(task.baselines), ...Object.entries(task.trained).map(([key, result]) => [say(key), result])];

function stageBands(spans) {
  return spans.map((span, index) => ({ ...span, colour: index % 2 ? "#8d91a8" : "transparent" }));
}

function taskPanel(task, report) {
  const players = playersOf(task);
  const figure = say(task.is_run ? "evaluation" : "score");
  const chart = (name, points, field, showY) => points.length > 0 && lineChart({
    name, showY, height: 160, bands: stageBands(report.spans),
    series: [{ name, colour: "var(--accent)", points }],
    levels: Object.entries(task.baselines).map(([player, result], index) => ({ name: player, value: result[field], colour: PALETTE[index % PALETTE.length] }))
      .filter((level) => level.value !== null),
  });
  const total = Math.max(1, ...players.map(([, result]) => result.quantiles.p95));
  const rows = players.map(([name, result]) =>
    html("tr", html("td", name), html("td", meanText(result)), html("td", passText(result)), html("td.wide", spread(result.quantiles, total))));
  return html("section.panel.task", html("h3", task.name), !task.curve.length && html("p.muted", say("too_few_games")),
    html(".across",
      chart(figure, task.curve, "mean"), chart(say("training_passes"), task.pass_curve, "pass_rate", (share) => percent(share)),
      players.length > 0 && html("", table([say("player"), figure, say("pass_chance"), say("spread")], rows),
        html("p.muted", say("unseen_games", whole(players[0][1].episodes))),
        players.some(([, result]) => result.cut_short) && html("p.muted", `≥ ${say("cut_short")}`))),
    players[0]?.[1].grades && gradeBars(players, report.grades));
}

/** A column for each checkpoint, and a row for each task under the name that it has above. */
function comparisonPanel({ name, candidates }) {
  const row = (heading, cell) => html("tr", html("td.name", heading),
    candidates.map((candidate) => html("td", { flags: { recommended: candidate.is_recommended } }, cell(candidate))));
  const headings = candidates.map(({ phase, is_recommended }) => html("span", { flags: { recommended: is_recommended } }, phase, " ", is_recommended && icon("crown")));
  return html("section.panel.checkpoints", html("h3", `${say("stage")}: ${name}`), table([say("task"), ...headings], [
    Object.keys(candidates[0].results).map((task) => row(breakable(task), (candidate) => meanText(candidate.results[task]))),
    row(say("steadiness"), (candidate) => candidate.steadiness.toFixed(3))]));
}

function throughputPanel({ throughput, cpu_seconds, spans }) {
  const total = Object.values(cpu_seconds).reduce((sum, seconds) => sum + seconds, 0);
  const rows = Object.entries(cpu_seconds).sort((a, b) => b[1] - a[1]).map(([name, seconds]) =>
    html("tr", html("td", name), html("td", seconds.toFixed(1)), html("td.wide", html(".track", html("i", { style: `width:${shareOf(seconds, total)}` })))));
  const name = say("steps_a_second");
  return html("section.panel", html(".across",
    lineChart({ name, series: [{ name, colour: "var(--dance)", points: throughput }], bands: stageBands(spans), height: 160 }),
    table([say("part"), say("cpu_seconds"), ""], rows)));
}

function showReport(report, trace) {
  const drawViewer = trace && createViewer(trace);
  const part = (title, note, ...contents) => [html("", html("h2.part", title), note && html("p.muted", note)), contents];
  const heading = () => ({
    title: `${say("report")} · ${report.name}`,
    details: [report.stop && say("unfinished"), say("steps", whole(report.steps)),
      report.recommended_checkpoint && `${say("recommended")}: ${report.recommended_checkpoint}`],
  });
  const compared = report.comparisons.filter((stage) => stage.candidates.length);
  showPage(heading, () => html("main.stack.report",
    leadsPanel(report.tasks), report.stop && stopPanel(report.stop),
    report.warnings.length > 0 && panel(say("warnings"), html("ul", report.warnings.map((warning) => html("li", warning)))),
    part(say("learning"), say("learning_note"), report.tasks.map((task) => taskPanel(task, report))),
    compared.length > 0 && part(say("checkpoints"), say("checkpoints_note"), compared.map(comparisonPanel)),
    report.throughput.length > 0 && part(say("throughput"), null, throughputPanel(report)),
    trace && part(`${say("replay")} · ${traceHeading(trace).title}`, traceHeading(trace).details.filter(Boolean).join(" · "), drawViewer())));
}

showReport(PAGE.report, PAGE.trace);
