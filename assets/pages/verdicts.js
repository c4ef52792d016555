// What a report says first: whether the policy beats `greedy`, and where an unfinished run stopped.

/** Ahead or behind only if the whole interval is. */
function standingOf({ ci95 }) {
  if (ci95?.[0] > 0) return "ahead";
  return ci95?.[1] < 0 ? "behind" : "level";
}

function leadRow({ name, trained, baselines, versus_greedy: lead }) {
  const standing = standingOf(lead);
  return html("tr", html("td.name", breakable(name), lead.when !== "at_end" && html("p.muted", say(lead.when))),
    html("td", html(`span.tag.${{ ahead: "good", behind: "bad", level: "plain" }[standing]}`, say(standing))),
    html("td", html("b", signed(lead.mean)), lead.ci95 && html("p.muted", lead.ci95.map((end) => signed(end)).join(" … "))),
    html("td", meanText(trained[lead.when])), html("td", meanText(baselines.greedy)));
}

function leadsPanel(tasks) {
  const compared = tasks.filter((task) => task.versus_greedy);
  if (!compared.length) return panel(say("versus_greedy"), html("p", say("no_comparison")));
  const leads = compared.map((task) => task.versus_greedy);
  const tally = ["ahead", "level", "behind"].map((standing) =>
    say(`tally.${standing}`, leads.filter((lead) => standingOf(lead) === standing).length));
  const isCutShort = compared.some((task) => task.trained[task.versus_greedy.when].cut_short || task.baselines.greedy.cut_short);
  return html("section.panel.leads", html("h2", say("versus_greedy")), html("p.tally", tally.join(" · ")),
    table([say("task"), "", say("lead"), say("policy"), "greedy"], compared.map(leadRow)),
    html("p.muted.footnote", say(leads.every((lead) => lead.is_paired) ? "paired_note" : "unpaired_note")),
    isCutShort && html("p.muted", `≥ ${say("cut_short")}`));
}

function stopPanel({ last_update, finished_stages, command }) {
  const where = last_update && [[say("stage"), breakable(last_update.stage)], [say("phase"), last_update.phase], [say("update"), whole(last_update.update)]];
  return html("section.panel.stop", html("h2", say("stopped")),
    figureList([...(where ?? []), [say("finished_stages"), finished_stages]]),
    html("p", say(command ? "how_to_resume" : "how_to_resume_in_python")), html("code", command ?? "train(..., resume=True)"));
}
