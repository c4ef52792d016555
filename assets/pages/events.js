// What happened in a battle: each effect as it fired, and how each score was worked out.

const term = (value, name) => html("span.term", html("b", value), html("small", name));
/** A sign and its term, which stay on one line. */
const operation = (sign, value, name = "") => html("span.operation", html("span", sign), term(value, name));

/** The printed points, the card's growth, and what each status added. */
function hitAddends({ hit, buffs }) {
  const isFixed = !hit.stance;
  const growth = hit.growth ?? 0;
  const added = buffs ?? { buffs: isFixed ? 0 : hit.buffed - hit.printed };
  const others = [["growth", growth], ...Object.entries(added)].filter(([, value]) => value);
  return [term(whole((isFixed ? hit.points : hit.printed) - growth), say("base")),
    ...others.map(([key, value]) => operation(value < 0 ? "−" : "+", whole(Math.abs(value)), amountName(key)))];
}

function hitFactors({ hit, statuses = {} }) {
  if (!hit.stance) return [];
  const names = { condition: "stat.good_condition", stance: "stat.stance", boost: "boost" };
  return Object.keys(names).filter((factor) => hit[factor] !== 1000).map((factor) =>
    operation("×", hit[factor] / 1000, statuses[factor]?.map(amountName).join(", ") ?? say(names[factor])));
}

/** (base + growth + buffs) × factors → points × multiplier → each × hits, leaving out what changes nothing. */
function formula(event) {
  const { hit, changes } = event;
  const [addends, factors] = [hitAddends(event), hitFactors(event)];
  const result = (value, unrounded) =>
    (Math.abs(value - unrounded) < 1e-6 ? operation("=", whole(value)) : operation("→", whole(value), say("rounded_up")));
  const parts = factors.length && addends.length > 1 ? [html("span", "("), addends, html("span", ")")] : [addends];
  if (factors.length) parts.push(factors, result(hit.points, (hit.buffed * hit.condition * hit.stance * hit.boost) / 1e9));
  else if (addends.length > 1) parts.push(result(hit.points, hit.points));
  if (hit.multiplier !== 1000) {
    parts.push(operation("×", `${hit.multiplier / 10}%`, say("multiplier")), result(hit.each, (hit.points * hit.multiplier) / 1000));
  }
  if (hit.hits > 1) parts.push(operation("×", hit.hits, say("hits")), result(hit.hits * hit.each, hit.hits * hit.each));
  if (hit.hits * hit.each !== changes.score) parts.push(operation("→", whole(changes.score), say("capped")));
  return parts.length > 1 && html(".formula", parts);
}

function movedCards({ cards = {}, has_reshuffled }) {
  const place = (where) => (["changed", "played"].includes(where) ? say(where) : `→ ${say(`pile.${where}`)}`);
  return [has_reshuffled && html("span.tag", say("reshuffled")),
    Object.entries(cards).map(([where, keys]) => [html("span.muted", place(where)), cardChips(keys)])];
}

/** One row of a log. A row from the same source as the one above goes without a heading. */
function logRow({ source, cause }, isContinued, ...contents) {
  return html(`li.event.by-${source?.replace(/\d+$/, "") ?? "rule"}`, { flags: { continued: isContinued } },
    !isContinued && html("b.source", source ? entryLink(source) : causeName(cause)), contents);
}

const causeName = (cause) => say(`cause.${cause}` in PAGE.labels[language] ? `cause.${cause}` : cause);

function eventRow(event, previous) {
  // The first version of the trace also marked effects that had worked.
  const isIdle = Boolean(event.is_idle) && !PAGE.trace.upgraded_from;
  const tags = changeTags(event.changes);
  const text = event.cause === "good_impression" && event.hit ? say("stat.good_impression")
    : event.effect ? textOf(event.effect)[0] : event.source && causeName(event.cause);
  const isSaidByTag = text?.replaceAll(" ", "") === tags[0]?.textContent.replaceAll(" ", "");
  return logRow(event, Boolean(event.source) && event.source === previous.source && event.turn === previous.turn,
    html(".row", { flags: { idle: isIdle } },
      text && !isSaidByTag && html("span.text", text), isIdle && html("span.tag", say("idle")),
      event.stance && html("span.tag", say(`stance.${event.stance}`)), tags, movedCards(event)),
    event.hit && formula(event));
}

/** `turn` is the one that the battle was in before these events. */
function eventLog(title, events, turn) {
  const news = events.filter((event) => !event.is_routine);
  return panel(title, html("ol", news.map((event, index) => {
    const previous = news[index - 1] ?? { turn };
    return [event.turn > previous.turn && html("li.divider", say("turn", event.turn)), eventRow(event, previous)];
  })));
}
