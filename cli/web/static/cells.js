// The values of a file, in forms and in tables. One that the user has not entered shows through the empty control.

import { button, form, h, hint, labelled, select, table, tick } from "./dom.js";
import { keeping, refusalOf } from "./refused.js";
import { get } from "./server.js";
import { app, change, derived, set } from "./state.js";

const TRUTHS = [["true", "yes"], ["false", "no"]];
const SOURCES = { printed: "From the rulebook", "stand-in": "A stand-in: invented, and not the game's own", own: "Entered by you" };

let shownTable = 0;

export const sourcesKey = () => !app.table.game.own && h("p.sources", h("span.own", "yours"), h("span.printed", "rulebook's"), h("span.stand-in", "stand-in*"));

function control({ trail, sort, value, source, choices, help }, props = {}) {
  const enter = (text) => change({ do: "enter", trail, sort, text });
  const options = sort === "tick" ? TRUTHS : choices.map((one) => [one, one]);
  const own = source === "own" ? value : "";
  const beneath = source && !own ? (new Map(options).get(value) ?? value) + (source === "stand-in" ? "*" : "") : "";
  const shared = { class: source, title: [SOURCES[source], help].filter(Boolean).join(". ") || null, ...props };
  if (options.length) return select([["", beneath || "–"], ...options], own, enter, shared);
  const inputmode = sort === "number" ? "numeric" : null;
  return h("input", { placeholder: beneath, inputmode, ...keeping(trail, own, enter), ...shared });
}

export function cellsView(cells) {
  return cells.map((cell) => {
    const { trail, sort, label, value } = cell;
    if (sort === "member") return tick(label, value === "true", (on) => change({ do: "enter", trail, sort, text: String(on) }));
    return [labelled(label, control(cell, { key: JSON.stringify(trail) })), refusalOf(trail)];
  });
}

export function tablesDialog() {
  const tables = derived("tables", app.edition, () => get("tables"), true) ?? [];
  const shown = tables[shownTable] ?? tables[0];
  const tabs = tables.map((one, at) => button(one.title, () => ((shownTable = at), set()), { "aria-pressed": one === shown }));
  return [
    h("div.chips", tabs, h("span.spacer"), button("Done", () => set({ dialog: null }), { class: "primary" })),
    shown && [h("div.chips", hint(shown.help), h("span.spacer"), sourcesKey()), h("div.sheet", sheet(shown)), shown.required && newRow(shown)],
  ];
}

function sheet({ title, trail, rows, required }) {
  if (!rows.length) return hint("No rows yet.");
  const rowView = ({ title: name, cells }) => {
    const own = cells.some((cell) => cell.source === "own") || cells.every((cell) => !cell.source);
    const clear = () => change({ do: "enter", trail: [...trail, name], text: "" });
    return h("tr", { key: `${title} ${name}` },
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", control(cell, { "aria-label": `${name}: ${cell.label}` }), refusalOf(cell.trail))),
      h("td", own && required && button("×", clear, { class: "quiet", "aria-label": `Remove what you entered for ${name}` })));
  };
  return table(["", ...rows[0].cells.map((cell) => cell.label), ""], rows.map(rowView));
}

function newRow({ title, trail, required }) {
  async function add({ "new row": name, ...values }, element) {
    if (!(await change({ do: "row", trail: [...trail, name.trim()], values }))) return;
    element.elements[0].value = "";
    element.elements[0].focus();
  }
  const controls = required.map(({ trail: keys, label, choices }) => {
    const props = { name: keys.at(-1), "aria-label": `New ${label}` };
    return choices.length ? h("select", props, choices.map((one) => h("option", one))) : h("input", { placeholder: label, ...props });
  });
  return form(add, { class: "chips", key: title },
    h("input", { name: "new row", placeholder: "name", required: true, "aria-label": "New name" }), controls, h("button", "Add a row"));
}
