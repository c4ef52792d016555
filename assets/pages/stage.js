// The battle screen: what the game itself would show at one decision.

/** Every turn, with those that effects have added, which repeat the last. */
function turnsOf(setting, stats) {
  const count = Math.max(setting.turns.length, stats.turn + (stats.turns_left ?? 1) - 1);
  return Array.from({ length: count }, (_, index) => setting.turns[index] ?? setting.turns.at(-1));
}

function turnWheel(turns, stats, isOver) {
  const point = (share) => `${50 + 41 * Math.sin(2 * Math.PI * share)} ${50 - 41 * Math.cos(2 * Math.PI * share)}`;
  const arcs = turns.map((turn, index) => {
    const [from, to] = [(index + 0.07) / turns.length, (index + 0.93) / turns.length];
    return svg(`path.${turn.colour}`, {
      d: `M${point(from)}A41 41 0 ${Number(to - from > 0.5)} 1 ${point(to)}`,
      flags: { past: isOver || index + 1 < stats.turn, now: !isOver && index + 1 === stats.turn },
    }, svg("title", `${say("turn", index + 1)}: ${say(`colour.${turn.colour}`)} ${turn.multiplier / 10}%`));
  });
  return svg("svg.wheel", { viewBox: "0 0 100 100" }, svg("circle", { cx: 50, cy: 50, r: 50 }), arcs,
    svg("text.count", { x: 50, y: 56 }, stats.turns_left ?? 0), svg("text", { x: 50, y: 69 }, say("turns_left")));
}

function multipliers(turns, now) {
  const distinct = new Map(turns.map((turn) => [`${turn.colour} ${turn.multiplier}`, turn]));
  const order = (a, b) => COLOURS.indexOf(a.colour) - COLOURS.indexOf(b.colour);
  return html(".row", [...distinct.values()].sort(order).map((turn) =>
    html(`span.multiplier.${turn.colour}`, { flags: { now: turn.colour === now.colour && turn.multiplier === now.multiplier } },
      say(`colour.${turn.colour}`), " ", html("b", `${turn.multiplier / 10}%`))));
}

function goalsOf(setting) {
  return [
    { value: setting.line, name: say(setting.rivals.length ? "even_odds" : "clear"), colour: "#14935b" },
    { value: setting.cap, name: say("perfect"), colour: "#9460ee" },
  ].filter((goal) => goal.value);
}

function race(battle, score) {
  const { setting } = battle;
  const goals = goalsOf(setting);
  const total = 1.02 * Math.max(1, battle.end.state.stats.score ?? 0, ...goals.map((goal) => goal.value), ...setting.rivals.flat());
  const ranges = [...setting.rivals].sort((a, b) => b[1] - a[1]);
  const rivals = ranges.map(([least, most]) =>
    html(".rival", html("i", { style: `left:${shareOf(least, total)};width:${shareOf(most - least, total)}` })));
  return html(".race",
    html(".lanes", html(".track", html("i", { style: `width:${shareOf(score, total)}` })), rivals,
      goals.map((goal) => html("i.goal", { style: `left:${shareOf(goal.value, total)};color:${goal.colour}` }))),
    html(".legend", goals.map((goal) => html("span", html("i", { style: `color:${goal.colour}` }), `${goal.name} ${whole(goal.value)}`))),
    ranges.length > 0 && foldable("rivals", say("rivals", setting.passing_place),
      ranges.map(([least, most], index) => html("span.tag", `${say("rival", index + 1)} ${whole(least)} – ${whole(most)}`))));
}

function staminaGauge(stamina, most, genki) {
  return html(".vitals",
    html(".gauge", { title: say("stat.stamina") }, icon("heart"), html(".track", html("i", { style: `width:${shareOf(stamina, most)}` })),
      html("b", stamina), html("span.muted", `/${most}`)),
    genki !== undefined && html(".genki", icon("shield"), html("span.muted", say("stat.genki")), html("b", genki)));
}

function statuses({ stats, stance }) {
  const status = (key, name, value) => {
    const [shape, colour] = emblem(key);
    return html("span.status", { style: `--art:${colour}`, flags: { stance: value === undefined } },
      html("i", icon(shape)), name, value !== undefined && html("b", value));
  };
  return html(".row.statuses", stance !== "none" && status(stance, say(`stance.${stance}`)),
    Object.entries(stats).filter(([key, value]) => PAGE.statuses.includes(key) || (key === "uses" && value > 1))
      .map(([key, value]) => status(key, amountName(key), amountText(key, value))));
}

function hand({ state, options, chosen }) {
  const offered = new Map(options.map((option) => [option.option, option]));
  const candidates = options.filter((option) => option.kind === "choose");
  if (candidates.length) {
    return html(".hand.candidates", candidates.map((option) => cardFace(option.subject, { isChosen: option.option === chosen })));
  }
  return html(".hand", { style: `--across:${Math.max(3, state.hand.length)}` }, state.hand.map((card) =>
    cardFace(card.card, {
      ...card, gain: offered.get(card.option)?.preview.score,
      isChosen: card.option === chosen, isBarred: !offered.has(card.option),
    })));
}

/** What the player is choosing cards for. */
function choicePrompt({ state: { choice }, options = [] }) {
  if (!options.some((option) => option.kind === "choose")) return null;
  return html("p.prompt", html("b", say("choose_prompt", choice?.picks_left ?? 1)), " ",
    choice && [nameOf(choice.source), ": ", textOf(choice.effect)]);
}

function tray({ state, options = [], chosen }) {
  const taken = options.find((option) => option.option === chosen);
  const drunk = taken?.kind === "drink" ? state.drinks.indexOf(taken.subject) : -1;
  return html(".row.tray",
    state.drinks.map((key, slot) =>
      html("button.button", opensEntry(key), { flags: { chosen: slot === drunk } }, icon("bottle"), nameOf(key))),
    taken && !state.choice && html("span.button.skip", { flags: { chosen: taken.kind === "skip" } }, say("skip"), icon("last")));
}

function piles(state) {
  return html(".piles", Object.entries(state.piles).filter(([pile, keys]) => pile !== "hold" || keys.length).map(([pile, keys]) =>
    foldable(pile, [say(`pile.${pile}`), " ", html("b", keys.length)], keys.length ? cardChips(keys) : html("span.muted", say("empty")))));
}

function verdict({ setting, end }) {
  const isPerfect = setting.kind !== "exam" && end.state.stats.score === setting.cap;
  const word = !end.is_over ? "unfinished" : { true: "passed", false: "failed", null: "finished" }[end.passed];
  return html(`.verdict.${word}`, icon(word === "passed" ? "crown" : "flag"), html("strong", say(isPerfect ? "perfect" : word)),
    end.place && html("span", say("place", end.place)));
}

/** `moment` is one of the battle's steps, or its end. */
function stage(battle, moment) {
  const { stats } = moment.state;
  const turns = turnsOf(battle.setting, stats);
  const now = turns[stats.turn - 1] ?? turns[0];
  const isEnd = moment === battle.end;
  return html(`section.stage.${now.colour}`,
    html(".top", turnWheel(turns, stats, isEnd && moment.is_over),
      html(".scoreboard", html("span.muted", `${say("turn", stats.turn ?? 1)} · ${say(`plan.${battle.setting.plan}`)}`),
        html("strong.total", whole(stats.score ?? 0))),
      staminaGauge(stats.stamina ?? 0, stats.max_stamina, stats.genki ?? 0), multipliers(turns, now)),
    race(battle, stats.score ?? 0), statuses(moment.state),
    html(".table", choicePrompt(moment), isEnd ? verdict(battle) : hand(moment)), tray(moment), piles(moment.state));
}

function standingEffects({ setting }, { stats, lasting, drinks }) {
  const limits = ({ turns, times }) => [
    turns !== null && html("span.tag", say("turns_to_go", turns)), times !== null && html("span.tag", say("times_to_go", times))];
  const items = setting.items.map((key) => {
    const own = lasting.filter((effect) => effect.source === key);
    return fill(holding(key, "gem", own.length ? own.map(limits) : html("span.tag", say("spent"))), [], [{ flags: { past: !own.length } }]);
  });
  const others = lasting.filter((effect) => !setting.items.includes(effect.source)).map((effect) =>
    html("li.holding", html("span.badge", icon("sparkle")),
      html("", html("b", nameOf(effect.source)), " ", limits(effect), html("p.muted", textOf(effect.effect)))));
  const gimmicks = setting.gimmicks.map((gimmick) =>
    html("li.holding", { flags: { past: gimmick.turn <= stats.turn } },
      html(`span.badge.${gimmick.is_trouble ? "trouble" : "cheer"}`, { title: say("turn", gimmick.turn) }, gimmick.turn),
      html("p", textOf(gimmick.effect))));
  const lists = { items, in_force: others, gimmicks, drinks: drinks.map((key) => holding(key, "bottle")) };
  return html(".pair", Object.entries(lists).map(([title, list]) => list.length > 0 && panel(say(title), html("ul", list))));
}
