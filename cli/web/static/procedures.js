// A procedure as the Rules tab lists it, and the part of a draft's form that is a procedure's own: its result and its table.
// Its texts are flat: `row2` heads the second row, `row2.np` is a key of that row, and `result.np` is one of the certain result.

import { button, h, hint, select } from "./dom.js";
import { app } from "./state.js";

const ALWAYS_SHOWN = ["id", "name", "at", "each", "when", "dice", "modifier"];

const rowsOf = (texts) => Object.keys(texts).filter((key) => /^row\d+$/.test(key)).sort((one, other) => one.slice(3) - other.slice(3));
const keysOf = (texts, owner) => Object.keys(texts).filter((key) => key.startsWith(`${owner}.`));
const labelOf = (key) => key.replace("assets.", "").replace("_", " ");

export function procedureSummary(texts) {
  const pair = (label, key) => [` ${labelOf(label)} `, h("code", texts[key])];
  const result = (owner) => keysOf(texts, owner).map((key) => pair(key.slice(owner.length + 1), key));
  const own = app.table.game.procedure_form.fields.filter(({ key }) => texts[key] && key !== "id" && key !== "name");
  return [
    texts.name,
    h("small", own.map(({ key }) => pair(key, key))),
    result("result").length > 0 && h("small", "Always:", result("result")),
    rowsOf(texts).map((row) => h("small", `${texts[row]}:`, result(row).length ? result(row) : " no effect")),
  ];
}

/** `view` draws one field, and `changed` is told when a key has been added or taken out, with any that should have the focus. */
export function procedureFields({ texts }, view, changed) {
  const { fields, result_fields: resultFields } = app.table.game.procedure_form;

  /** The fields that have been asked for, and a list of the others. */
  function some(offered, prefix, invitation, owner) {
    const each = offered.map((field) => ({ ...field, key: prefix + field.key, label: labelOf(field.key) }));
    const isShown = ({ key }) => key in texts || ALWAYS_SHOWN.includes(key);
    const rest = each.filter((field) => !isShown(field));
    function add(key) {
      const { choices } = each.find((field) => field.key === key);
      texts[key] = choices.length === 1 ? choices[0] : key.match(/\.(reduce|eliminate)$/) && texts.each === "unit" ? "unit" : "";
      changed(key);
    }
    const options = [["", invitation], ...rest.map(({ key, label }) => [key, label])];
    return [
      each.filter(isShown).map(view),
      rest.length > 0 && h("div.chips", { key: `more ${rest.length}` }, select(options, "", add, { "aria-label": `Add to ${owner}` })),
    ];
  }

  function addRow() {
    const row = `row${Number(rowsOf(texts).at(-1)?.slice(3) ?? 0) + 1}`;
    texts[row] = "";
    changed(row);
  }

  function removeRow(row) {
    [row, ...keysOf(texts, row)].forEach((key) => delete texts[key]);
    changed();
  }

  const rowView = (row, at) => h("fieldset.result", { key: row },
    h("legend", `Row ${at + 1} `, button("×", () => removeRow(row), { class: "quiet", "aria-label": `Remove row ${at + 1}` })),
    view({ key: row, label: "totals", holds: "plain", hint: "As in 3, 1-2, 2 or less, 6+" }),
    some(resultFields, `${row}.`, keysOf(texts, row).length ? "Add an effect…" : "No effect. Add one…", `row ${at + 1}`));

  return [
    h("div", { key: "own" }, some(fields, "", "More: times, once, a question, a route…", "the procedure")),
    h("fieldset.result", { key: "result" }, h("legend", "Whatever the roll"), some(resultFields, "result.", "Add an effect…", "the certain result")),
    h("div", { key: "rows" }, rowsOf(texts).map(rowView)),
    h("div.chips", { key: "add a row" }, button("Add a row", addRow), rowsOf(texts).length === 0 && hint("With no table, no dice are rolled.")),
  ];
}
