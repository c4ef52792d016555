// What the game cannot show: the alternatives, each effect as it fired, and how each score was worked out.

function optionName(option) {
  return [say(option.kind), " ", option.subject && html("b", nameOf(option.subject)), option.detail && html("b", amountName(option.detail))];
}

function ratingCells(option, options) {
  const { probability, score, error, pass_chance } = option.rating ?? {};
  if (probability !== undefined) return [probability, html("b", percent(probability, 1))];
  if (score === undefined) return [0, null];
  const best = Math.max(...options.map((other) => other.rating?.score ?? 0));
  return [score / (best || 1), [html("b", whole(score)), error !== undefined && html("span.muted", ` ±${whole(error)}`),
    pass_chance !== undefined && html("p.muted", `${say("pass_chance")} ${percent(pass_chance)}`)]];
}

function choices({ options, chosen }, title = say("choices")) {
  const worth = (option) => option.rating?.probability ?? option.rating?.score ?? 0;
  const rated = options.find((option) => option.rating)?.rating;
  const rows = [...options].sort((a, b) => worth(b) - worth(a)).map((option) => {
    const [share, cells] = ratingCells(option, options);
    return html("li.choice", { style: `--share:${shareOf(share, 1)}`, flags: { chosen: option.option === chosen } },
      html("", { title: textOf(option.subject).join("\n") }, html(".row", html("span", optionName(option)), changeTags(option.preview))),
      html(".rating", cells));
  });
  return panel([title, rated && html("span.aside", say("probability" in rated ? "probability" : "expected"))], html("ol.choices", rows));
}

/** (base + buffs) × condition × stance × boost × multiplier × hits, leaving out what changes nothing. */
function formula({ hit, changes }) {
  const term = (value, name) => html("span.term", html("b", value), html("small", name));
  const factor = (permil, name) => permil !== 1000 && ["×", term(permil / 1000, name)];
  const isFixed = !hit.stance && hit.points > 0;
  const bonus = hit.buffed - hit.printed;
  const points = isFixed ? term(hit.points, say("base")) : [
    bonus ? ["(", term(hit.printed, say("base")), bonus > 0 ? "+" : "−", term(Math.abs(bonus), say("buffs")), ")"] : term(hit.printed, say("base")),
    factor(hit.condition, say("stat.good_condition")), factor(hit.stance, say("stat.stance")), factor(hit.boost, say("boost"))];
  const each = Math.ceil((hit.points * hit.multiplier) / 1000);
  const hits = Math.ceil(changes.score / each);
  const parts = [points,
    hit.multiplier !== 1000 && [hit.points !== hit.buffed && !isFixed && ["→", term(whole(hit.points), "")], "×", term(`${hit.multiplier / 10}%`, say("multiplier"))],
    hits > 1 && ["×", term(hits, say("hits"))]];
  const isCapped = hits * each !== changes.score;
  if (parts.flat(Infinity).filter(Boolean).length === 1 && !isCapped) return null;
  return html(".formula", parts.flat(Infinity).map((part) => (typeof part === "string" ? html("span", part) : part)),
    html("span", "→"), term(whole(changes.score), isCapped ? say("capped") : ""));
}

function eventRow(event, previous) {
  const isSameSource = event.source && event.source === previous?.source && event.turn === previous.turn;
  const moved = Object.entries(event.cards ?? {}).map(([pile, keys]) =>
    [html("span.muted", pile === "changed" ? say(pile) : `→ ${say(`pile.${pile}`)}`), cardChips(keys)]);
  const tags = changeTags(event.changes);
  const text = event.cause === "good_impression" && event.hit ? say("stat.good_impression")
    : event.effect ? textOf(event.effect)[0] : event.source && say(`cause.${event.cause}`);
  return [
    event.turn > (previous?.turn ?? event.turn) && html("li.divider", say("turn", event.turn)),
    html(`li.event.by-${event.source ? event.source.replace(/\d+$/, "") : "rule"}`, { flags: { idle: event.is_idle, continued: isSameSource } },
      !isSameSource && html("b.source", event.source ? nameOf(event.source) : say(`cause.${event.cause}`)),
      html(".row", text && text !== tags[0]?.textContent && html("span.text", text), event.is_idle && html("span.tag", say("idle")),
        event.stance && html("span.tag", say(`stance.${event.stance}`)), tags, moved),
      event.hit && formula(event)),
  ];
}

function eventLog(title, events) {
  return events.length > 0 && panel(title, html("ol", events.map((event, index) => eventRow(event, events[index - 1]))));
}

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

function battleView(battle, index, onPick) {
  const step = battle.steps[index];
  const moment = step ?? battle.end;
  return html(".columns.battle",
    html(".stack", stage(battle, moment), standingEffects(battle, moment.state)),
    html(".stack", scoreChart(battle, index, onPick), step && choices(step), step && eventLog(say("what_happened"), step.events),
      index === 0 && eventLog(say("opening"), battle.opening)));
}
