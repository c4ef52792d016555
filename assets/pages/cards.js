// Cards, and the small things that stand for entries of a trace's glossary.

const entryOf = (key) => PAGE.trace.glossary[key];
const nameOf = (key) => (entryOf(key) ? html("span", { lang: "ja" }, entryOf(key).name) : say(key));
const textOf = (key) => (entryOf(key)?.grown_text ?? entryOf(key)?.text)?.[language] ?? [];

/** Shows a card, drink or item in full, until the next tap. It stands in for hovering, which fingers cannot do. */
function showEntry(key) {
  const dialog = html("dialog.entry", { onclick: () => dialog.close(), onclose: () => dialog.remove() },
    entryOf(key).category ? cardFace(key) : html("ul.panel", holding(key, key.startsWith("drink") ? "bottle" : "gem")));
  document.body.append(dialog);
  dialog.showModal();
}

const opensEntry = (key) => ({ title: textOf(key).join("\n"), onclick: () => showEntry(key) });

/** A name, which opens the entry's text if it has any. */
function entryLink(key) {
  return textOf(key).length ? html("button.link", opensEntry(key), nameOf(key)) : html("b", nameOf(key));
}

function changeTags(changes = {}) {
  return Object.entries(changes).map(([key, value]) => {
    const isGood = value > 0 !== (PAGE.debuffs.includes(key) || key === "troubles");
    return html(`span.tag.${key === "score" ? "score" : isGood ? "good" : "bad"}`,
      `${amountName(key)} ${signed(value, (size) => amountText(key, size))}`);
  });
}

function cardFace(key, { cost = entryOf(key).cost, growth = entryOf(key).growth ?? {}, is_supported, gain, isChosen, isBarred } = {}) {
  const card = entryOf(key);
  const [shape, colour] = card.category === "trouble" ? ["down", "#6c6480"] : emblem(card.emblem);
  const [costShape, costColour] = { genki: EMBLEMS.stamina, stamina: ["heart", "#e0455a"] }[card.cost_stat] ?? emblem(card.cost_stat);
  const grown = Object.entries(growth).map(([kind, value]) =>
    `${say(`growth.${kind}`)} ${signed(value, kind.endsWith("ratio") ? (size) => `${size / 10}%` : whole)}`);
  const notes = [grown.length > 0 && say(card.grown_text ? "growth_included" : "growth_not_included", grown.join(", ")),
    card.customised && say("change.customised"), is_supported && say("supported")];
  return html("article.card", { style: `--art:${colour}`, flags: { [card.rarity]: true, chosen: isChosen, barred: isBarred } },
    html(".art", icon(shape),
      gain ? html("span.gain", signed(gain)) : null,
      html("span.cost", { style: `color:${costColour}`, title: amountName(card.cost_stat) }, icon(costShape), cost)),
    html("h3", nameOf(key)), html("p.kind", say(`category.${card.category}`)),
    html("ul", textOf(key).map((line) => html("li", line)), notes.map((note) => note && html("li.note", note))));
}

function cardChip(key, count = 1, flags = {}) {
  const [shape, colour] = emblem(entryOf(key).emblem);
  return html("button.chip", opensEntry(key), { flags },
    html("span", { style: `color:${colour}` }, icon(shape)), nameOf(key), entryOf(key).customised && icon("sparkle"),
    count > 1 && html("b", `×${count}`));
}

function countKeys(keys) {
  const counts = new Map();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

const cardChips = (keys) => [...countKeys(keys)].map(([key, count]) => cardChip(key, count));

/** A drink or an item, with its text. */
function holding(key, shape, ...notes) {
  return html("li.holding", html(`span.badge.${shape}`, icon(shape)),
    html("", html("b", nameOf(key)), " ", notes, html("p.muted", textOf(key).join(" / "))));
}
