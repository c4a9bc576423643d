// The Rules tab: the file's own rules, the rulings, and the audit's findings with their witnesses.

import { button, folded, h, hint, labelled, section, select, tick } from "./dom.js";
import { draftFor, entryView, newDrafts, startDraft } from "./drafts.js";
import { violations } from "./orders.js";
import { caveats, jobView, ledger, worded } from "./parts.js";
import { app, ask, change, set } from "./state.js";
import { capital, counted } from "./words.js";

const AS_WRITTEN = "as-written";

let kind = "";
/** The file's rules as they were when they were last audited. */
let audited = null;
let turns = 3;

const enter = (trail, text) => change({ do: "enter", trail, text });

const ownRules = ({ entries, rulings } = app.table) => JSON.stringify([entries.game, entries.house_rules, rulings]);

function auditOwn() {
  audited = ownRules();
  ask({ task: "audit", own: true, turns });
}

export function rulesTab() {
  const job = app.jobs.audit;
  const { rulings, entries, game } = app.table;
  const idle = !job || job.done;
  const own = entries.house_rules.length > 0 || (rulings !== AS_WRITTEN && Object.keys(rulings).length > 0);
  return [
    app.table.witness && [violations(), app.table.arrows.length > 0 && section("The witness's orders", ledger(app.table))],
    !app.table.witness && game.own && rulesView("game", "The game's rules", "Add a rule", "No order is legal until a rule allows it."),
    !app.table.witness && rulesView("house_rules", "House rules", "Add a house rule", game.own ? "Rules for this scenario alone." : "Forbid or permit an order, set a limit or a value, or add a warning."),
    h("details", { key: "rulings" }, h("summary", `Rulings (${game.rulings.length})`),
      tick("As written: apply none", rulings === AS_WRITTEN, (on) => enter(["rulings"], on ? AS_WRITTEN : "")),
      game.rulings.map(rulingView)),
    section("Audit",
      !job && hint("Searches the rules for contradictions, gaps and exploits. It takes some seconds."),
      idle && [...entries.game, ...entries.house_rules].some((one) => "never" in one || "possible" in one) &&
        h("div", { key: "turns" }, labelled("Turns to search", h("input", { type: "number", min: 1, value: turns, oninput: (event) => (turns = Number(event.target.value)) }))),
      idle && h("div.chips", { key: "start" },
        game.own && button("Audit the game", auditOwn, { class: "primary" }),
        !game.own && !(job?.answer && !job.question.own) && button("Audit the rulebook", () => ask({ task: "audit" }), { class: "primary" }),
        !game.own && own && button("Audit this file's rules", auditOwn)),
      jobView(job, "Auditing"),
      job?.answer && job.question.own && !app.table.witness && audited !== ownRules() && h("p.trouble", { key: "stale" }, "The rules have changed since this audit."),
      job?.answer && findings(job.answer)),
  ];
}

function rulesView(among, title, adder, otherwise) {
  const { entries, check, game } = app.table;
  const standing = ({ id }) => {
    const [broken, reported] = [check.violations, check.effects].map((found) => found.filter((one) => one.rule === id).length);
    const rulings = game.rulings.filter((one) => one.rules.includes(id)).map((one) => h("small", `Subject to the ruling “${one.name}”`));
    return [rulings, broken > 0 && h("small.trouble", `✕ ${counted(broken, "violation")} now`), reported > 0 && h("small", `${counted(reported, "warning")} now`)];
  };
  const items = entries[among].map((texts) => h("li", { key: texts.id }, draftFor(among, texts) ?? entryView(among, texts, `rule ${texts.id}`, standing(texts))));
  return section(title,
    items.length ? h("ul.entries", { key: "entries" }, items) : hint(otherwise),
    newDrafts(among),
    h("div.chips", { key: "add" }, button(adder, () => startDraft(among, among === "game" ? "allow" : "forbid"))));
}

function rulingView({ name, rules, question, default: usual, choices }) {
  const { rulings } = app.table;
  const chosen = rulings === AS_WRITTEN ? "" : (rulings[name] ?? usual);
  const options = Object.keys(choices).map((one) => [one, one === usual ? `${one} (default)` : one]);
  const pick = (one) => enter(["rulings", name], one === usual && chosen ? "" : one);
  return h("div.ruling", { key: name },
    labelled(`${name} (${rules.join(", ")})`, select([...(chosen ? [] : [["", "as written"]]), ...options], chosen, pick)),
    hint(question, " ", choices[chosen]));
}

function findings(answer) {
  const byKind = Map.groupBy(answer.findings, (one) => one.kind);
  const filter = (value, label) => button(label, () => ((kind = value), set()), { "aria-pressed": (byKind.has(kind) ? kind : "") === value });
  const lines = (title, texts) => texts?.length > 0 && h("div", { key: title }, h("h4", title), h("ul", texts.map((text) => h("li", worded(text)))));
  const open = answer.undecided?.length ? `, and ${counted(answer.undecided.length, "question")} undecided` : "";
  return h("div", { key: "findings" },
    h("p", `${counted(answer.findings.length, "finding")} in ${answer.subject}${open}.`),
    byKind.size > 1 && h("div.chips", filter("", "all"), [...byKind].map(([name, those]) => filter(name, `${name} ${those.length}`))),
    (byKind.get(kind) ?? answer.findings).map(findingView),
    lines("Undecided", answer.undecided),
    lines(Object.keys(answer.coverage).length ? "No exploit was found of these" : "Tested, and as intended", answer.intact),
    hint(worded(answer.bound ?? "")),
    caveats(answer));
}

function findingView({ kind: sort, rules, summary, witness, reading, settled_by: settledBy, by_default: byDefault, missing, own }) {
  const ruling = app.table.game.rulings.find((one) => settledBy?.startsWith(`${one.name}: `));
  const show = () => change({ do: "witness", summary, scenario: witness.scenario });
  return h("details.finding", { key: summary },
    h("summary", h("strong", `${capital(sort)}: ${rules.join(", ")}`), own && " (yours)", witness.scenario && h("small", " has a map"), h("span", summary)),
    reading && hint(worded(reading)),
    witness.facts.length > 0 && folded("The witness, in words", h("ul", witness.facts.map((fact) => h("li", fact)))),
    missing && hint(`It might be settled by ${missing}.`),
    witness.scenario && button("Open the witness on the map", show),
    ruling && [h("p", `Settled by ${settledBy}${byDefault ? ", the default" : ""}.`), rulingView(ruling)]);
}
