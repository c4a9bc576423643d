// The controls for the options of a search. The server says which there are for the open file.

import { folded, h, labelled, select, tick } from "./dom.js";
import { get } from "./server.js";
import { app, derived } from "./state.js";

const LASTING = ["keep", "time_limit", "engine", "alternatives", "stances"];

/** What the player has chosen. The server has the defaults. */
let chosen = {};
let chosenFor = null;

/** How far to look, and what to ask, belong to one file. */
export function options() {
  if (chosenFor !== app.table.name) chosen = Object.fromEntries(Object.entries(chosen).filter(([key]) => LASTING.includes(key)));
  chosenFor = app.table.name;
  return chosen;
}

export function optionsView() {
  const controls = derived("plan controls", app.edition, () => get("plan/controls"), true) ?? [];
  return [...Map.groupBy(controls, (one) => one.group)].map(([group, those]) =>
    group ? folded(group, those.map(controlView)) : h("div", { key: "options" }, those.map(controlView)));
}

function controlView({ key, label, sort, default: usual, choices, blank, rows }) {
  const value = options()[key] ?? usual;
  const choose = (one) => (options()[key] = one);
  const field = (text, enter, props) => h("input", { value: text, oninput: ({ target }) => enter(target.value), ...props });
  if (sort === "tick") return tick(label, value, choose);
  if (sort === "choice") return labelled(label, select(choices, value, choose));
  if (sort === "text") return labelled(label, field(value, choose, { placeholder: blank }));
  if (sort === "number") return labelled(label, field(value, (text) => choose(text ? Number(text) : undefined), { type: "number", min: 0, placeholder: usual }));
  return rows.map((row) => labelled(`${label} ${row.key}`,
    field(value[row.key] ?? "", (text) => choose({ ...options()[key], [row.key]: text }), { placeholder: row.blank, title: row.help, inputmode: "decimal" })));
}
