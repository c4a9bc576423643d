// The values of a file, in forms and in tables. One that the user has not entered shows through the empty control.

import { button, form, h, hint, labelled, select, table, tick } from "./dom.js";
import { keeping, refusalOf } from "./refused.js";
import { app, change } from "./state.js";

const TRUTHS = [["true", "yes"], ["false", "no"]];
const SOURCES = { printed: "From the rulebook", "stand-in": "A stand-in: invented, and not the game's own", own: "Entered by you" };

export const sourcesKey = () => !app.table.game.own && h("p.sources", h("span.own", "yours"), h("span.printed", "rulebook's"), h("span.stand-in", "stand-in*"));

function control({ trail, sort, value, source, choices, help }, props = {}) {
  const enter = (text) => change({ do: "enter", trail, sort, text });
  const options = sort === "tick" ? TRUTHS : [...new Set([...choices, ...(choices.length && source === "own" ? [value] : [])])].map((one) => [one, one]);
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

export function sheetView(shown) {
  return [shown.help && hint(shown.help), h("div.sheet", { key: `sheet ${shown.title}` }, sheet(shown)), shown.required && newRow(shown)];
}

function sheet({ title, trail, rows, required, renames }) {
  if (!rows.length) return hint("No rows yet. Add one below, or paste a table.");
  const rowView = ({ title: name, cells }) => {
    const own = cells.some((cell) => cell.source === "own") || cells.every((cell) => !cell.source);
    const row = [...trail, name];
    const rename = keeping(row, name, (text) => change({ do: "rename", trail: row, name: text }));
    return h("tr", { key: `${title} ${name}` },
      h("th", { scope: "row" }, own && renames ? [h("input.name", { "aria-label": `${name}: name`, ...rename }), refusalOf(row)] : name),
      cells.map((cell) => h("td", control(cell, { "aria-label": `${name}: ${cell.label}` }), refusalOf(cell.trail))),
      h("td", own && required && button("×", () => change({ do: "enter", trail: row, text: "" }), { class: "quiet", "aria-label": `Remove what you entered for ${name}` })));
  };
  return table(["", ...rows[0].cells.map((cell) => cell.label), ""], rows.map(rowView));
}

/** A row's choices and words stay for the next, which is often of the same sort. Its name, figures and ticks go. */
function newRow({ title, trail, required }) {
  async function add({ "new row": name, ...values }, element) {
    const spent = [...element.querySelectorAll(".name, [inputmode], .yes-no")];
    const typed = spent.map((one) => one.value);
    // They are cleared at once, so that the next row can be typed while this one is on its way.
    spent.forEach((one) => (one.value = ""));
    spent[0].focus();
    if (await change({ do: "row", trail: [...trail, name.trim()], values })) return;
    if (!spent[0].value) spent.forEach((one, at) => (one.value = typed[at]));
  }
  function submits(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.target.form.requestSubmit();
  }
  const controls = required.map(({ trail: keys, label, sort, choices, help }) => {
    const props = { name: keys.at(-1), "aria-label": `New ${label}`, title: help || null };
    const options = sort === "tick" ? TRUTHS : choices.map((one) => [one, one]);
    return h("label", h("small", label), options.length
      ? h("select", { class: sort === "tick" && "yes-no", onkeydown: submits, ...props }, [["", "–"], ...options].map(([value, text]) => h("option", { value }, text)))
      : h("input", { inputmode: sort === "number" ? "numeric" : null, ...props }));
  });
  return form(add, { class: "chips new-row", key: title },
    h("label", h("small", "name"), h("input.name", { name: "new row", required: true, "aria-label": "New name" })), controls, h("button", "Add a row"));
}
