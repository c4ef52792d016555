// Line charts in SVG.

function niceTicks(low, high) {
  const rough = (high - low || 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= rough);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: Math.max(2, last - first + 1) }, (_, index) => (first + index) * step);
}

const compact = (value) => value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });

/**
 * series: [{points: [[x, y]], colour, name, isFilled}]; levels: [{value, name, colour}], drawn across;
 * bands: [{from, to, colour, name}], drawn behind; marker: the x of the present; onPick: takes a clicked x.
 */
function lineChart({ name, series, levels = [], bands = [], marker, onPick, height = 170, width = 460, showY = compact }) {
  const [left, right, top, bottom] = [42, width - 10, 8, height - 20];
  const points = series.flatMap((line) => line.points);
  const xs = [...points.map(([x]) => x), ...bands.flatMap((band) => [band.from, band.to])];
  const ys = [0, ...points.map(([, y]) => y), ...levels.map((level) => level.value)];
  const [firstX, lastX] = [Math.min(...xs), Math.max(...xs)];
  const ticks = niceTicks(Math.min(...ys), Math.max(...ys));
  const toX = (x) => left + ((right - left) * (x - firstX)) / (lastX - firstX || 1);
  const toY = (y) => bottom - ((bottom - top) * (y - ticks[0])) / (ticks.at(-1) - ticks[0]);
  const across = (y) => ({ x1: left, x2: right, y1: toY(y), y2: toY(y) });

  const drawLine = ({ points: own, colour, isFilled }) => {
    const path = own.map(([x, y]) => `${toX(x).toFixed(1)},${toY(y).toFixed(1)}`).join(" ");
    const dot = own.length === 1 ? own[0] : own.findLast(([x]) => x === marker);
    return [
      isFilled && svg("polygon", { points: `${left},${bottom} ${path} ${right},${bottom}`, fill: colour, opacity: 0.1 }),
      svg("polyline.curve", { points: path, stroke: colour }),
      dot && svg("circle.dot", { cx: toX(dot[0]), cy: toY(dot[1]), r: 4.5, fill: colour }),
    ];
  };
  const pick = (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    const share = (((event.clientX - box.left) * width) / box.width - left) / (right - left);
    onPick(Math.round(firstX + Math.max(0, Math.min(1, share)) * (lastX - firstX)));
  };
  const chart = svg("svg.chart", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": name },
    onPick && { onclick: pick, flags: { clickable: true } },
    bands.map((band) => svg("rect",
      { x: toX(band.from), width: toX(band.to) - toX(band.from), y: top, height: bottom - top, fill: band.colour, opacity: 0.1 },
      svg("title", band.name))),
    ticks.map((y) => [svg("line.grid", across(y)), svg("text", { x: left - 6, y: toY(y) + 4, "text-anchor": "end" }, showY(y))]),
    niceTicks(firstX, lastX).filter((x) => x >= firstX && x <= lastX && Number.isInteger(x))
      .map((x) => svg("text", { x: toX(x), y: height - 5, "text-anchor": "middle" }, compact(x))),
    levels.map((level) => svg("line.level", across(level.value), { stroke: level.colour })),
    marker !== undefined && svg("line.marker", { x1: toX(marker), x2: toX(marker), y1: top, y2: bottom }),
    series.map(drawLine));
  const key = (item, isLevel) => html("span", html("i", { style: `color:${item.colour}`, flags: { dashed: isLevel } }),
    item.name, isLevel && ` ${showY(item.value)}`);
  return html("figure", chart,
    html("figcaption.legend", series.filter((line) => line.name).map((line) => key(line, false)), levels.map((level) => key(level, true))));
}
