// The Rules tab: the file's own rules, the rulings, and the audit's findings with their witnesses.

import { button, h, hint, labelled, section, select, tick } from "./dom.js";
import { saveText } from "./downloads.js";
import { draftFor, entryView, newDrafts, startDraft } from "./drafts.js";
import { reveal } from "./map.js";
import { violations } from "./orders.js";
import { caveats, jobView, ledger, worded } from "./parts.js";
import { get } from "./server.js";
import { procedureSummary } from "./procedures.js";
import { app, ask, change, derived, set } from "./state.js";
import { counted } from "./words.js";

const AS_WRITTEN = "as-written";
const FOUND_BY = { search: "Found by search.", query: "Found by an aimed query.", noted: "Noted by a model that read the book, and not tested." };

let severity = "";
/** What the file was when its rules were last audited. */
let audited = null;
/** The finding whose witness was last opened. */
let opened = null;
const search = { turns: 3, time_limit: 60 };

const enter = (trail, text) => change({ do: "enter", trail, text });
const isAsWritten = ({ rulings } = app.table) => rulings === AS_WRITTEN || rulings.base === AS_WRITTEN;
const rulingFor = (settledBy) => app.table.game.rulings.find((one) => settledBy?.startsWith(`${one.name}: `));

const heading = ({ title, rules }) => `${title} (${rules.join(", ")})`;

function auditOwn() {
  audited = app.table.position_digest;
  ask({ task: "audit", own: true, ...search });
}

export function rulesTab() {
  const { rulings, entries, game, witness } = app.table;
  const outdated = app.jobs.audit?.question.own && !witness && audited !== app.table.position_digest;
  const job = outdated ? null : app.jobs.audit;
  const number = (label, key) => labelled(label, h("input", { type: "number", min: 1, value: search[key], oninput: (event) => (search[key] = Number(event.target.value)) }));
  const idle = !witness && (!job || job.done);
  const own = entries.house_rules.length + entries.copy_rules.length > 0 || (rulings !== AS_WRITTEN && Object.keys(rulings).length > 0);
  return [
    witness && witnessView(),
    !app.table.witness && game.own && rulesView("game", "The game's rules", "Add a rule", "No order is legal until a rule allows it."),
    !app.table.witness && rulesView("house_rules", "House rules", "Add a house rule", game.own ? "Rules for this scenario alone." : "Forbid or permit an order, set a limit or a value, or add a warning."),
    !app.table.witness && game.procedure_form && proceduresView(),
    h("details", { key: "rulings" }, h("summary", `Rulings (${game.rulings.length})`),
      tick("As written: apply only those chosen here", isAsWritten(), (on) => enter(["rulings"], on ? AS_WRITTEN : "")),
      game.rulings.map(rulingView)),
    section("Audit",
      !job && hint("Searches the rules for contradictions, gaps and exploits. It takes some seconds."),
      idle && [...entries.game, ...entries.house_rules].some((one) => "never" in one || "possible" in one) &&
        h("div", { key: "turns" }, number("Turns to search", "turns"), number("Time limit (seconds)", "time_limit")),
      idle && h("div.chips", { key: "start" },
        game.own && button("Audit the game", auditOwn, { class: "primary" }),
        !game.own && !(job?.answer && !job.question.own) && button("Audit the rulebook", () => ask({ task: "audit" }), { class: "primary" }),
        !game.own && own && button("Audit this file's rules", auditOwn)),
      jobView(job, "Auditing"),
      job?.answer && findings(job.answer)),
  ];
}

/** The finding, its orders and the ruling that settles it, together above all else. */
function witnessView() {
  const ruling = rulingFor(opened?.settled_by);
  const choice = ruling && opened.settled_by.slice(ruling.name.length + 2);
  const effect = ruling && derived("ruling", opened.summary, () => get("ruling", { name: ruling.name, choice }));
  return h("div.witness", { key: "witness" },
    opened && [h("h3", heading(opened)), h("p", worded(opened.summary)), h("p.look-at", h("strong", "Look at: "), opened.witness.look_at)],
    app.table.arrows.length > 0 && section("The witness's orders", ledger(app.table)),
    violations(),
    ruling && section(`What ${opened.settled_by} changes`,
      rulingView(ruling),
      opened.kind === "contradiction" && hint("With it, these rules no longer disagree."),
      effect?.map(({ sort, label, text }) => h("p.outcome", h("strong", { class: sort }, `${label}: `), worded(text)))));
}

async function showWitness(finding) {
  if (!(await change({ do: "witness", summary: finding.summary, scenario: finding.witness.scenario }))) return;
  opened = finding;
  set({ place: finding.witness.place });
  document.querySelector(".tab").scrollTo(0, 0);
  const [first] = app.table.arrows;
  reveal(finding.witness.place ?? first?.path.at(-1) ?? first?.origin, true);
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

/** The owner's procedures, any stand-ins that none of them has replaced, and the rules that go with them. */
function proceduresView() {
  const { entries, stand_in_procedures: standIns } = app.table;
  const own = entries.procedures.map((texts) => h("li", { key: texts.id }, draftFor("procedures", texts) ?? entryView("procedures", texts, `procedure ${texts.id}`)));
  const invented = standIns.map(({ id, name, at, ...rest }) => h("li", { key: `stand-in ${id}` }, h("div.entry",
    h("p", h("strong", id, " "), h("span.stand-in", "Stand-in"), " ", procedureSummary({ name, at, ...rest })),
    button("Replace", () => startDraft("procedures", "procedure", {}, { id, name, at }), { class: "link", "aria-label": `Replace stand-in ${id}` }))));
  return [
    section("Procedures",
      own.length === 0 && hint("Enter the rules that Staffwork lacks from your own rulebook, as dice and tables. A game then plays them."),
      h("ul.entries", { key: "entries" }, own, invented),
      newDrafts("procedures"),
      h("div.chips", { key: "add" }, button("Add a procedure", () => startDraft("procedures", "procedure")))),
    rulesView("copy_rules", "Rules of the copy", "Add a rule of the copy", "House rules that a procedure reads or turns on. They stay with the components."),
  ];
}

function rulingView({ name, rules, question, default: usual, choices }) {
  const { rulings } = app.table;
  const chosen = (rulings === AS_WRITTEN ? null : rulings[name]) ?? (isAsWritten() ? "" : usual);
  const options = Object.keys(choices).map((one) => [one, one === usual ? `${one} (default)` : one]);
  const pick = (one) => enter(["rulings", name], one === usual && !isAsWritten() ? "" : one);
  return h("div.ruling", { key: name },
    labelled(`${name} (${rules.join(", ")})`, select([...(isAsWritten() ? [["", "as written"]] : []), ...options], chosen, pick)),
    hint(question, " ", choices[chosen]));
}

function findings(answer) {
  const groups = Map.groupBy(answer.findings, (one) => one.severity);
  const filter = (value, label) => button(label, () => ((severity = value), set()), { "aria-pressed": (groups.has(severity) ? severity : "") === value });
  const lines = (title, texts) => texts?.length > 0 && h("div", { key: title }, h("h4", title), h("ul", texts.map((text) => h("li", worded(text)))));
  const open = answer.undecided?.length ? `, and ${counted(answer.undecided.length, "question")} undecided` : "";
  return h("div", { key: "findings" },
    h("p", `${counted(answer.findings.length, "finding")} in ${answer.subject}${open}.`),
    answer.findings.some((one) => !one.own) && hint("The book's rules are given in our words."),
    h("div.chips",
      groups.size > 1 && [filter("", "all"), [...groups].map(([name, those]) => filter(name, `${name} ${those.length}`))],
      button("Save the errata sheet", () => saveText(answer.sheet, "errata.html"), { title: "One HTML file, to print or to send" })),
    (groups.get(severity) ?? answer.findings).map(findingView),
    lines("Undecided", answer.undecided),
    lines(Object.keys(answer.coverage).length ? "No exploit was found of these" : "Tested, and as intended", answer.intact),
    hint(worded(answer.bound ?? "")),
    caveats(answer));
}

/** What a model added to a fault that a search or a query found. */
function modelsPart({ worded_by_a_model: isWorded, found_by: foundBy, witness }) {
  const also = witness.set_up_by_a_model ? ", and set up the position on the map" : "";
  return isWorded && foundBy !== "noted" && `A language model wrote the statement, the example and the fix${also}.`;
}

function findingView(finding) {
  const { summary, says, example, fix, why, witness, reading, settled_by: settledBy, by_default: byDefault, missing, own } = finding;
  const ruling = rulingFor(settledBy);
  const bullets = (texts) => h("ul", texts.map((text) => h("li", worded(text))));
  return h("details.finding", { key: summary },
    h("summary", h("strong", heading(finding)), own && " (yours)", h("small", ` ${finding.severity}`, witness.scenario && ", has a map"), h("span", worded(summary))),
    !finding.worded_by_a_model && says.length > 0 && bullets(says),
    h("p", h("strong", "Example: "), example.length === 1 && worded(example[0])),
    example.length > 1 && bullets(example),
    witness.scenario && button("Open the witness on the map", () => showWitness(finding)),
    h("p", h("strong", "Proposed fix: "), worded(fix)),
    hint(worded([FOUND_BY[finding.found_by], modelsPart(finding), why, reading !== "As printed." && reading, missing && `It might be settled by ${missing}.`].filter(Boolean).join(" "))),
    ruling && [h("p", `Settled by ${settledBy}${byDefault ? ", the default" : ""}.`), rulingView(ruling)]);
}
