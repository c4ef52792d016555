// The report of a training run.

const PALETTE = ["#8d91a8", "#2488ee", "#14935b", "#9460ee", "#f0a417", "#ee3d86"];

function table(headings, rows) {
  return html(".scroller", html("table", html("tr", headings.map((heading) => html("th", heading))), rows));
}

const bound = (result) => (result.cut_short ? "≥" : "");
const passText = (result) => (result.pass_rate === null ? "–" : (result.pass_rate < 1 ? bound(result) : "") + percent(result.pass_rate, 1));
const meanText = (result) => [html("b", bound(result) + whole(result.mean)), result.se !== null && html("span.muted", ` ±${whole(result.se)}`)];
const playersOf = (task) => [...Object.entries(task.baselines), ...Object.entries(task.trained).map(([key, result]) => [say(key), result])];

function stageBands(spans) {
  return spans.map((span, index) => ({ ...span, colour: index % 2 ? "#8d91a8" : "transparent" }));
}

/** Whiskers at 5% and 95%, a box from 25% to 75%, and the median. */
function spread({ p5, p25, p50, p75, p95 }, total) {
  const part = (name, from, to) => html(`i.${name}`, { style: `left:${shareOf(from, total)};width:${shareOf(to - from, total)}` });
  return html(".spread", { title: [p5, p25, p50, p75, p95].map(whole).join(" / ") }, part("whisker", p5, p95), part("box", p25, p75), part("median", p50, p50));
}

function gradeBars(players, grades) {
  const bar = (shares) => html(".shares", Object.entries(shares).map(([grade, share]) =>
    html("span", { title: `${grade} ${percent(share, 1)}`, style: `flex:${share};background:hsl(${250 + 47 * grades.indexOf(grade)} 48% 42%)` },
      share > 0.08 && `${grade} ${percent(share)}`)));
  return table([say("player"), say("grade")], players.map(([name, result]) => html("tr", html("td", name), html("td.wide", bar(result.grades)))));
}

function taskPanel(task, report) {
  const players = playersOf(task);
  const chart = (name, points, field, showY) => points.length > 0 && lineChart({
    name, showY, height: 160, bands: stageBands(report.spans),
    series: [{ name, colour: "var(--accent)", points }],
    levels: Object.entries(task.baselines).map(([player, result], index) => ({ name: player, value: result[field], colour: PALETTE[index % PALETTE.length] }))
      .filter((level) => level.value !== null),
  });
  const total = Math.max(1, ...players.map(([, result]) => result.quantiles.p95));
  const rows = players.map(([name, result]) =>
    html("tr", html("td", name), html("td", meanText(result)), html("td", passText(result)), html("td.wide", spread(result.quantiles, total))));
  return html("section.panel.task", html("h3", task.name),
    html(".across",
      chart(say("training_score"), task.curve, "mean"), chart(say("training_passes"), task.pass_curve, "pass_rate", (share) => percent(share)),
      players.length > 0 && html("", table([say("player"), say("stat.score"), say("pass_chance"), say("spread")], rows),
        html("p.muted", say("unseen_games", whole(players[0][1].episodes))),
        players.some(([, result]) => result.cut_short) && html("p.muted", `≥ ${say("cut_short")}`))),
    players[0]?.[1].grades && gradeBars(players, report.grades));
}

function comparisonPanel({ name, candidates }) {
  const tasks = Object.keys(candidates[0].results);
  const rows = candidates.map((candidate) => html("tr", { flags: { recommended: candidate.is_recommended }, title: candidate.checkpoint },
    html("td", candidate.phase, " ", candidate.is_recommended && icon("crown")), html("td", candidate.steadiness.toFixed(3)),
    tasks.map((task) => html("td", meanText(candidate.results[task])))));
  return html("section.panel", html("h3", name), table([say("checkpoint"), say("steadiness"), ...(tasks.length > 1 ? tasks : [say("stat.score")])], rows));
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
    details: [!report.is_finished && say("unfinished"), say("steps", whole(report.steps)),
      report.recommended_checkpoint && `${say("recommended")}: ${report.recommended_checkpoint}`],
  });
  const compared = report.comparisons.filter((stage) => stage.candidates.length);
  showPage(heading, () => html("main.stack.report",
    report.warnings.length > 0 && panel(say("warnings"), html("ul", report.warnings.map((warning) => html("li", warning)))),
    part(say("learning"), say("learning_note"), report.tasks.map((task) => taskPanel(task, report))),
    compared.length > 0 && part(say("checkpoints"), say("checkpoints_note"), html(".across", compared.map(comparisonPanel))),
    report.throughput.length > 0 && part(say("throughput"), null, throughputPanel(report)),
    trace && part(`${say("replay")} · ${traceHeading(trace).title}`, traceHeading(trace).details.filter(Boolean).join(" · "), drawViewer())));
}

showReport(PAGE.report, PAGE.trace);
