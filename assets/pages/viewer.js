// Moves through a trace: by buttons, keys, the slider, or on its own.

const AUTOPLAY_MILLISECONDS = 1400;

/** Returns a function that draws the viewer afresh, at the position where it was. */
function createViewer({ run, battles }) {
  const at = { step: 0, battle: run ? null : 0, move: 0 };
  let timer = null;
  let parts;

  const inBattle = () => at.battle !== null;
  const position = () => (inBattle() ? at.move : at.step);
  const lastPosition = () => (inBattle() ? battles[at.battle] : run).steps.length;

  function go(target) {
    at[inBattle() ? "move" : "step"] = Math.max(0, Math.min(lastPosition(), target));
    if (position() === lastPosition()) setAutoplay(false);
    update();
  }

  function openBattle(step) {
    if (run?.steps[step]?.battle === undefined) return;
    Object.assign(at, { step, battle: run.steps[step].battle, move: 0 });
    update();
    parts.view.scrollIntoView({ block: "nearest" });
  }

  function closeBattle() {
    if (run) at.battle = null;
    update();
  }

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
    Enter: () => inBattle() || openBattle(at.step), Escape: closeBattle,
  };
  document.addEventListener("keydown", (event) => {
    const pressesButton = ["Enter", " "].includes(event.key) && event.target.matches("button:focus-visible, summary");
    const isOffScreen = parts.view.getBoundingClientRect().top > innerHeight;
    if (!keys[event.key] || pressesButton || isOffScreen || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });

  function update() {
    parts.view.replaceChildren(inBattle() ? battleView(battles[at.battle], at.move, go) : runView(run, at.step, go, openBattle));
    parts.back.hidden = !(run && inBattle());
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
      back: html("button.back", { onclick: closeBattle }, icon("previous"), say("back_to_run")),
      slider: html("input", { type: "range", min: 0, "aria-label": say("position"), oninput: (event) => go(Number(event.target.value)) }),
      counter: html("output"),
    };
    update();
    return html(".viewer", parts.back, parts.view,
      html(".controls", buttons.map(([, button]) => button), parts.slider, parts.counter, html("span.muted.keys", say("keys"))));
  };
}

function traceHeading({ task, idol, player, seed, cut_short }) {
  const what = say(task.mode === "exam" ? task.stage : task.mode);
  return {
    title: task.loadouts && !idol ? (task.loadout ?? task.loadouts) : `${say(task.scenario)} · ${what}`,
    details: [idol, `${say("player")}: ${player}`, `${say("seed")}: ${seed}`, cut_short && say("cut_short")],
  };
}
