// What every page shares: its data, its language, and the building of elements.

const PAGE = JSON.parse(document.getElementById("document").textContent);
const LANGUAGES = Object.keys(PAGE.labels);
const COLOURS = ["vocal", "dance", "visual"];
let language = [readAddress().language, PAGE.language, navigator.language.slice(0, 2), "en"].find((name) => LANGUAGES.includes(name));

/** Strings become text nodes and never markup, so names from users' packs stay text. */
function fill(element, classes, contents) {
  if (classes.length) element.setAttribute("class", classes.join(" "));
  for (const content of contents.flat(Infinity)) {
    if (content === null || content === undefined || content === false || content === "") continue;
    if (content instanceof Node || typeof content !== "object") {
      element.append(content);
      continue;
    }
    for (const [name, value] of Object.entries(content)) {
      if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
      else if (name === "flags") element.classList.add(...Object.keys(value).filter((flag) => value[flag]));
      else if (value !== undefined && value !== false) element.setAttribute(name, value);
    }
  }
  return element;
}

/** `html("p.note", {title: "…", flags: {active: true}}, "text", child)` */
function html(selector, ...contents) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag || "div"), classes, contents);
}

function svg(selector, ...contents) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, contents);
}

function say(key, value) {
  return (PAGE.labels[language][key] ?? key).replace("{}", () => value);
}

/** The name of an amount, which may be a colour, one of a run's holdings or a stat. */
function amountName(key) {
  return say([`colour.${key}`, `stat.${key}`].find((name) => name in PAGE.labels[language]) ?? key);
}

const whole = (value) => Math.round(value).toLocaleString("en");
const percent = (share, digits = 0) => `${(100 * share).toFixed(digits)}%`;
const signed = (value, show = whole) => (value < 0 ? "−" : "+") + show(Math.abs(value));
const amountText = (key, value) => (PAGE.permils.includes(key) ? `${value / 10}%` : whole(value));
const shareOf = (value, total) => `${Math.max(0, Math.min(100, (100 * value) / total))}%`;

function panel(title, ...contents) {
  return html("section.panel", html("h2", title), ...contents);
}

const unfolded = new Set();

/** Contents that open on a tap, and stay open from one position to the next. */
function foldable(name, summary, ...contents) {
  return html("details", { open: unfolded.has(name) && "", ontoggle: (event) => unfolded[event.target.open ? "add" : "delete"](name) },
    html("summary", summary), html(".row", contents));
}

// A button that was clicked must not keep the keys, or Space and Enter would press it again.
document.addEventListener("click", (event) => event.detail > 0 && event.target.closest("button, summary")?.blur());

/** Draws the page, and again whenever the reader picks another language. */
function showPage(heading, drawBody) {
  const draw = () => {
    const { title, details } = heading();
    document.documentElement.lang = language;
    document.title = `${title} · gakumas-acme`;
    const buttons = LANGUAGES.map((name) => {
      const pick = () => { language = name; writeAddress({ language }); draw(); };
      return html("button", { lang: name, "aria-pressed": `${name === language}`, onclick: pick },
        PAGE.labels[name].language);
    });
    document.getElementById("page").replaceChildren(
      html("header", html("", html("h1", title), html("p.muted", details.filter(Boolean).join("  ·  "))),
        html("nav.languages", buttons)),
      drawBody());
  };
  draw();
}
