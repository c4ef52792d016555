// How a run ended: its grade, what its evaluation is made of, and what it missed.

function gradeBadge(end) {
  if (end.grade === null) return html(".verdict", html("strong", say("unfinished")));
  return html(".verdict", html("span.grade", { title: say("grade") }, end.grade),
    html("span", `${say("evaluation")} ${whole(end.evaluation)} · ${say(end.passed ? "passed" : "failed")}`));
}

function figureList(rows) {
  return html("dl.figures", rows.filter(Boolean).map(([name, value]) => [html("dt", name), html("dd", value)]));
}

function gradeRows({ evaluation, grade, thresholds }) {
  const grades = Object.keys(thresholds);
  const next = grades[grades.indexOf(grade) + 1];
  return [[say("grade_from", grade), whole(thresholds[grade])],
    next && [say("grade_from", next), `${whole(thresholds[next])} (${say("short_by", whole(thresholds[next] - evaluation))})`]];
}

/** A run that fails has lost its last battle. */
function failure({ setting, end }) {
  return html("p.failure", html("b", battleName(setting)), ` ${say("place", end.place)} · ${say("place_needed", setting.passing_place)}`);
}

function gradePanel(end, lastBattle) {
  const parts = Object.entries(end.parts ?? {}).map(([name, points]) => [say(`part.${name}`), signed(points)]);
  return panel(say("evaluation"), gradeBadge(end),
    end.grade !== null && !end.passed && lastBattle?.end.place && failure(lastBattle),
    end.parts && figureList([...parts, [html("b", say("evaluation")), html("b", whole(end.evaluation))], ...gradeRows(end)]));
}
