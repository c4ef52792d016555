// Tables of results, and the small pictures in their cells.

/** Ordered from the lowest grade shown to the highest. Neighbours differ in lightness as well as in hue. */
const GRADE_COLOURS = [
  "#4b4f66", "#8a8fa8", "#1f4e9e", "#4f9be8", "#0d6b4a", "#37b581", "#6f6a00", "#c9b400", "#a34a00", "#f58a2e",
  "#9e1f3a", "#f0668a", "#5b2a9e", "#a982f0", "#00687a", "#2fc0d6", "#5c3b21", "#b58a63", "#111111", "#d95fd0",
];

function table(headings, rows) {
  return html(".scroller", html("table", html("tr", headings.map((heading) => html("th", heading))), rows));
}

/** A task's or a stage's name, which may break after each underscore. */
const breakable = (name) => name.split(/(?<=_)/).map((part) => [part, html("wbr")]);

const bound = (result) => (result.cut_short ? "≥" : "");
const passText = (result) => (result.pass_rate === null ? "–" : (result.pass_rate < 1 ? bound(result) : "") + percent(result.pass_rate, 1));
const meanText = (result) => [html("b", bound(result) + whole(result.mean)), result.se !== null && html("span.muted", ` ±${whole(result.se)}`)];

/** Whiskers at 5% and 95%, a box from 25% to 75%, and the median. */
function spread({ p5, p25, p50, p75, p95 }, total) {
  const part = (name, from, to) => html(`i.${name}`, { style: `left:${shareOf(from, total)};width:${shareOf(to - from, total)}` });
  return html(".spread", { title: [p5, p25, p50, p75, p95].map(whole).join(" / ") }, part("whisker", p5, p95), part("box", p25, p75), part("median", p50, p50));
}

/** `players` is a list of [name, result], and `grades` lists every grade from the lowest. */
function gradeBars(players, grades) {
  const earned = (shares) => grades.filter((grade) => shares[grade] > 0);
  const colour = (grade) => GRADE_COLOURS[grades.indexOf(grade)];
  const bar = (shares) => html(".shares", earned(shares).map((grade) =>
    html("span", {
      title: `${grade} ${percent(shares[grade], 1)}`, style: `flex:${shares[grade]};background:${colour(grade)}`,
      flags: { light: grades.indexOf(grade) % 2 },
    }, shares[grade] > 0.08 && [grade, html("small", ` ${percent(shares[grade])}`)])));
  const shown = grades.filter((grade) => players.some(([, result]) => result.grades[grade] > 0));
  return [table([say("player"), say("grade")], players.map(([name, result]) => html("tr", html("td", name), html("td.wide", bar(result.grades))))),
    html(".legend.grades", shown.map((grade) => html("span", html("i.swatch", { style: `color:${colour(grade)}` }), grade)))];
}
