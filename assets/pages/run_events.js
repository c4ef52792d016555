// What happened to a run between battles: the gains of each step, and the history of the deck.

const runEventsOf = (run) => [...run.opening, ...run.steps.flatMap((step) => step.events)];
const isCard = (key) => Boolean(entryOf(key)?.category);

function holdingChange({ change, subject }) {
  const customised = change === "customised" && entryOf(subject).customised?.[language];
  return html("span.row", html(`span.tag.${change === "removed" ? "bad" : "good"}`, say(`change.${change}`)),
    isCard(subject) ? cardChip(subject) : entryLink(subject), customised && html("span.muted", customised.join(" / ")));
}

/** Joins neighbours that have one cause, such as the effects of one event. */
function joinEvents(events) {
  const joined = [];
  for (const event of events) {
    const last = joined.at(-1);
    if (last && ["week", "cause", "source"].every((field) => last[field] === event[field])) last.parts.push(event);
    else joined.push({ ...event, parts: [event] });
  }
  return joined;
}

/** `week` is the one that the run was in before these events. */
function runEventRows(events, week) {
  const joined = joinEvents(events);
  return html("ol", joined.map((event, index) => [
    event.week !== (joined[index - 1]?.week ?? week) && html("li.divider", say("week", event.week)),
    logRow(event, false, html(".row", event.cause === "support_event" && html("span.text", causeName(event.cause)),
      event.parts.map((part) => [changeTags(part.changes), part.holdings.map(holdingChange)]))),
  ]));
}

function deckHistory(run) {
  const events = runEventsOf(run)
    .map((event) => ({ ...event, changes: {}, holdings: event.holdings.filter((holding) => isCard(holding.subject)) }))
    .filter((event) => event.holdings.length);
  return html("section.panel.history", foldable("history", html("h2", say("deck_history")), runEventRows(events, 0)));
}

/** For each colour, the points [week, parameter at that week's end]. */
function parametersByWeek(run) {
  const events = runEventsOf(run);
  const { week: lastWeek, parameters } = run.end.state;
  const gainedAfter = (week, colour) =>
    events.reduce((sum, event) => sum + (event.week > week ? (event.changes[colour] ?? 0) : 0), 0);
  return COLOURS.map((colour) =>
    Array.from({ length: lastWeek }, (_, index) => [index + 1, (parameters[colour] ?? 0) - gainedAfter(index + 1, colour)]));
}
