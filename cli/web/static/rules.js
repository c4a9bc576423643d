// The Rules tab: the audit's findings, their witnesses, and the rulings.

import { button, folded, h, hint, labelled, section, select, tick } from "./dom.js";
import { violations } from "./orders.js";
import { caveats, jobView, ledger } from "./parts.js";
import { app, ask, change, set } from "./state.js";
import { capital, counted } from "./words.js";

const AS_WRITTEN = "as-written";

let kind = "";

const enter = (trail, text) => change({ do: "enter", trail, text });

export function rulesTab() {
  const job = app.jobs.audit;
  const { rulings, house_rules: houseRules, game } = app.table;
  const idle = !job || job.done;
  const own = houseRules || (rulings !== AS_WRITTEN && Object.keys(rulings).length > 0);
  return [
    app.table.witness && [violations(), app.table.arrows.length > 0 && section("The witness's orders", ledger(app.table))],
    h("details", { key: "rulings" }, h("summary", `Rulings (${game.rulings.length})`),
      tick("As written: apply none", rulings === AS_WRITTEN, (on) => enter(["rulings"], on ? AS_WRITTEN : "")),
      game.rulings.map(rulingView)),
    section("Audit",
      !job && hint("Searches the rules for contradictions, gaps and exploits. It takes some seconds."),
      idle && h("div.chips", { key: "start" },
        !(job?.answer && !job.question.own) && button("Audit the rulebook", () => ask({ task: "audit" }), { class: "primary" }),
        own && button("Audit this file's rules", () => ask({ task: "audit", own: true }))),
      jobView(job, "Auditing"),
      job?.answer && findings(job.answer)),
  ];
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
  return h("div", { key: "findings" },
    h("p", `${counted(answer.findings.length, "finding")} in ${answer.subject}.`),
    h("div.chips", filter("", "all"), [...byKind].map(([name, those]) => filter(name, `${name} ${those.length}`))),
    (byKind.get(kind) ?? answer.findings).map(findingView),
    hint(answer.bound),
    caveats(answer));
}

function findingView({ kind: sort, rules, summary, witness, reading, settled_by: settledBy, by_default: byDefault, missing, own }) {
  const ruling = app.table.game.rulings.find((one) => settledBy?.startsWith(`${one.name}: `));
  const show = () => change({ do: "witness", summary, scenario: witness.scenario });
  return h("details.finding", { key: summary },
    h("summary", h("strong", `${capital(sort)}: ${rules.join(", ")}`), own && " (yours)", witness.scenario && h("small", " has a map"), h("span", summary)),
    hint(reading),
    witness.facts.length > 0 && folded("The witness, in words", h("ul", witness.facts.map((fact) => h("li", fact)))),
    missing && hint(`It might be settled by ${missing}.`),
    witness.scenario && button("Open the witness on the map", show),
    ruling && [h("p", `Settled by ${settledBy}${byDefault ? ", the default" : ""}.`), rulingView(ruling)]);
}
