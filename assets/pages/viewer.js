// Moves through a trace: by buttons, keys, the slider, or on its own.

const AUTOPLAY_MILLISECONDS = 1400;

const MOST_POSITIONS_MEASURED = 60;

/** The greatest height of each `.steady` part, over the positions that `draw` shows in `view`. */
function measureSteadyParts(view, count, draw) {
  const heights = [];
  for (let position = 0; position < count; position += Math.ceil(count / MOST_POSITIONS_MEASURED)) {
    view.replaceChildren(draw(position));
    view.querySelectorAll(".position > * > :not(.steady)").forEach((part) => part.remove()); // They would only slow it down.
    view.querySelectorAll("details").forEach((fold) => fold.removeAttribute("open"));
    view.querySelectorAll(".steady").forEach((part, index) => { heights[index] = Math.max(heights[index] ?? 0, part.offsetHeight); });
  }
  return heights;
}

/** Scrolls each list that hides its chosen entry, and not the page. */
function revealChosen(view) {
  for (const chosen of view.querySelectorAll(".hand > .chosen, .choices > .chosen")) {
    const [own, list] = [chosen, chosen.parentElement].map((element) => element.getBoundingClientRect());
    chosen.parentElement.scrollBy(own.right > list.right ? own.right - list.right + 20 : 0, Math.max(0, own.bottom - list.bottom));
  }
}

/** Returns a function that draws the viewer afresh, at the position where it was. */
function createViewer({ run, battles }) {
  let at;
  let timer = null;
  let parts;
  const steadyHeights = new Map();

  const inBattle = () => at.battle !== null;
  const position = () => (inBattle() ? at.move : at.step);
  const lastPosition = () => (inBattle() ? battles[at.battle] : run).steps.length;

  function followAddress() {
    const address = readAddress();
    const within = (text, last) => Math.max(0, Math.min(last, parseInt(text, 10) || 0));
    const battle = !run ? 0 : battles[address.battle]?.steps ? Number(address.battle) : null;
    at = { step: within(address.step, run?.steps.length ?? 0), battle, move: within(address.move, battles[battle]?.steps.length ?? 0) };
  }

  function keepPlace(isNewEntry) {
    writeAddress({ ...(run && { step: at.step, battle: at.battle }), move: inBattle() ? at.move : null }, isNewEntry);
  }

  function moveTo(target) {
    at[inBattle() ? "move" : "step"] = Math.max(0, Math.min(lastPosition(), target));
    if (position() === lastPosition()) setAutoplay(false);
    update();
  }

  function go(target) {
    moveTo(target);
    keepPlace();
  }

  function openBattle(battle) {
    if (battle === undefined) return;
    Object.assign(at, { battle, move: 0 });
    keepPlace(true);
    update();
    parts.title.scrollIntoView();
  }

  function closeBattle() {
    if (!run || !inBattle()) return;
    at.battle = null;
    update();
    if (history.state?.hasEntryBefore) history.back();
    else keepPlace();
  }

  followAddress();
  addEventListener("popstate", () => {
    followAddress();
    setAutoplay(false);
    writeAddress({ language });
    update();
  });
  addEventListener("resize", () => update());

  function setAutoplay(isOn) {
    clearInterval(timer);
    timer = isOn ? setInterval(() => go(position() + 1), AUTOPLAY_MILLISECONDS) : null;
  }

  const commands = {
    first: () => go(0),
    previous: () => go(position() - 1),
    autoplay: () => {
      setAutoplay(!timer);
      go(timer && position() === lastPosition() ? 0 : position());
    },
    next: () => go(position() + 1),
    last: () => go(lastPosition()),
  };
  const keys = {
    Home: commands.first, ArrowLeft: commands.previous, " ": commands.autoplay, ArrowRight: commands.next, End: commands.last,
    Enter: () => inBattle() || openBattle(run.steps[at.step]?.battle), Escape: closeBattle,
  };
  document.addEventListener("keydown", (event) => {
    const pressesButton = ["Enter", " "].includes(event.key) && event.target.matches("button, summary");
    const isInDialog = document.querySelector("dialog[open]");
    const isOffScreen = parts.view.getBoundingClientRect().top > innerHeight;
    if (!keys[event.key] || pressesButton || isInDialog || isOffScreen || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });

  const draw = (index) => (inBattle() ? battleView(battles[at.battle], index, go) : runView(run, index, go, openBattle));

  /** Each steady part is as tall as it ever gets, so that what is below it stays in one place. */
  function drawSteadily() {
    const layout = [at.battle, language, innerWidth].join();
    if (!steadyHeights.has(layout)) steadyHeights.set(layout, measureSteadyParts(parts.view, lastPosition(), draw));
    parts.view.replaceChildren(draw(position()));
    parts.view.querySelectorAll(".steady").forEach((part, index) => { part.style.minHeight = `${steadyHeights.get(layout)[index] ?? 0}px`; });
  }

  function update() {
    const scrolled = scrollY;
    drawSteadily();
    scrollTo(scrollX, scrolled);
    revealChosen(parts.view);
    const step = run && inBattle() && run.steps.find((other) => other.battle === at.battle);
    parts.title.hidden = !step;
    parts.name.textContent = step ? `${say("week", step.state.week)} · ${battleName(battles[at.battle].setting)}` : "";
    parts.slider.max = lastPosition();
    parts.slider.value = position();
    parts.counter.textContent = `${position()} / ${lastPosition()}`;
    parts.autoplay.replaceChildren(icon(timer ? "pause" : "autoplay"));
  }

  return () => {
    const buttons = Object.entries(commands).map(([name, onclick]) =>
      [name, html(`button.${name}`, { onclick, title: say(name), "aria-label": say(name) }, icon(name))]);
    parts = {
      ...Object.fromEntries(buttons),
      view: html(".view"),
      name: html("h3"),
      slider: html("input", { type: "range", min: 0, "aria-label": say("position"),
        oninput: (event) => moveTo(Number(event.target.value)), onchange: () => keepPlace() }),
      counter: html("output"),
    };
    parts.title = html(".battle-title", html("button.back", { onclick: closeBattle }, icon("previous"), say("back_to_run")), parts.name);
    queueMicrotask(update); // It measures, so it must wait until the viewer is on the page.
    return html(".viewer", parts.title, parts.view,
      html(".controls", buttons.map(([, button]) => button), parts.slider, parts.counter, html("span.muted.keys", say("keys"))));
  };
}

function traceHeading({ task, idol, player, seed, cut_short, upgraded_from, battles }) {
  const tier = task.mode === "exam" ? battles[0].setting.tier : undefined;
  const what = say(task.mode === "exam" ? task.stage : task.mode);
  return {
    title: task.loadouts && !idol ? (task.loadout ?? task.loadouts) : `${say(task.scenario)} · ${what}`,
    details: [tier !== undefined && say("tier", tier), idol, `${say("player")}: ${player === "you" ? say("you") : player}`,
      `${say("seed")}: ${seed}`, cut_short && say("cut_short"), upgraded_from && say("older_trace")],
  };
}
