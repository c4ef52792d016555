// The options of a decision, in the order that the player prefers, with what it thought of each.

const takenAt = (step) => step.options.find((option) => option.option === step.chosen);

function optionName({ kind, subject, detail }) {
  return [say(kind), " ", subject && entryLink(subject), detail && html("b", amountName(detail))];
}

/** What tells an option from the others, where the screen does not already show it. */
function optionNote({ kind, subject, then }) {
  if (then) return html("p.muted", then.map((move) => [" → ", move.subject ? nameOf(move.subject) : say(move.kind)]));
  if (!subject || ["play", "drink"].includes(kind)) return null;
  const lines = (kind === "customise_card" && entryOf(subject).customised?.[language]) || textOf(subject);
  return html("p.muted", lines.join(" / "));
}

/** The share of its bar that an option fills, and its figures. */
function ratingCells({ rating = {}, is_exact }, options) {
  const { probability, score, error, pass_chance } = rating;
  if (probability !== undefined) return [probability, html("b", percent(probability, 1))];
  if (score === undefined) return [0, null];
  const best = Math.max(...options.map((other) => other.rating?.score ?? 0));
  const margin = is_exact ? say("exact") : error !== undefined && `±${whole(error)}`;
  return [score / (best || 1), [html("b", whole(score)), margin && html("span.muted", ` ${margin}`),
    pass_chance !== undefined && html("p.muted", `${say("pass_chance")} ${percent(pass_chance)}`)]];
}

function choices({ options, chosen }, title = say("choices")) {
  const ordered = [...options].sort((a, b) => (a.rank ?? options.length) - (b.rank ?? options.length));
  const { rating } = ordered[0];
  const rows = ordered.map((option) => {
    const [share, cells] = ratingCells(option, options);
    return html("li.choice", { style: `--share:${shareOf(share, 1)}`, flags: { chosen: option.option === chosen } },
      html("", html(".row", html("span", optionName(option)), changeTags(option.preview)), optionNote(option)),
      html(".rating", cells));
  });
  const isOutscored = options.some((option) => option.rating?.score > rating?.score);
  return panel([title, rating && html("span.aside", say("probability" in rating ? "probability" : "expected"))],
    html("ol.choices", rows), isOutscored && html("p.muted.footnote", say("order_note")));
}
