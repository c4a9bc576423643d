// My copy: what is still unknown of the box, its tables and charts, and where the facts that are entered go.

import { cellsView, sheetView, sourcesKey } from "./cells.js";
import { button, h, hint, table, tick } from "./dom.js";
import { worded } from "./parts.js";
import { pasteView, setPastedText } from "./paste.js";
import { get } from "./server.js";
import { app, change, derived, set } from "./state.js";
import { counted } from "./words.js";

const LEFT = "What is left";
const VALUES = "Other values";
const NAMED = 4;

export const openCopy = (page = LEFT) => set({ dialog: { name: "tables", page, pasting: false }, message: null });

const turnTo = (changes) => set({ dialog: { ...app.dialog, ...changes }, message: null });

export function copyDialog() {
  const tables = derived("tables", app.edition, () => get("tables"), true) ?? [];
  const forms = (derived("forms", app.edition, () => get("forms"), true) ?? []).filter(({ cells }) => cells[0].trail[0] === "components");
  const { page, pasting } = app.dialog;
  const shown = tables.find((one) => one.title === page);
  const progress = (pasting || page === LEFT) && derived("copy", app.edition, () => get("copy"), true);
  const tab = (title) => button(title, () => turnTo({ page: title, pasting: false }), { "aria-pressed": title === page && !pasting });
  const body = () => {
    if (pasting) return pasteView(shown?.title ?? "", { ...chartHeadings(shown), ...progress?.headings }, () => turnTo({ pasting: false }));
    if (shown) return sheetView(shown);
    if (page === VALUES) return h("div.sheet.forms", forms.map(({ title, cells }) => h("section", { key: title }, h("h3", title), cellsView(cells))));
    return progress && progressView(progress.parts, tables, forms);
  };
  return h("div.copy", { key: "copy", onpaste },
    h("div.chips", { key: "heading" },
      h("h2", app.table.game.own ? app.table.game.title : `My copy of ${app.table.game.title}`),
      h("span.spacer"),
      button("Undo", () => change({ do: "undo" }), { disabled: !app.table.can_undo }),
      button("Done", () => set({ dialog: null }), { class: "primary" })),
    h("div.chips", { key: "tabs" },
      [LEFT, ...tables.map((one) => one.title), VALUES].map(tab),
      button("Paste a table", () => turnTo({ pasting: true }), { "aria-pressed": pasting })),
    whereFactsGo(),
    copyNotes(),
    body());
}

/** Cells from a spreadsheet can be pasted anywhere in the dialog. */
function onpaste(event) {
  const text = event.clipboardData.getData("text/plain");
  if (event.target.matches("textarea") || !/[\t\n]/.test(text.trim())) return;
  event.preventDefault();
  setPastedText(text);
  turnTo({ pasting: true });
  document.querySelector("textarea.pasted").focus();
}

function chartHeadings(shown) {
  const cells = shown?.rows[0]?.cells ?? shown?.required;
  return shown?.chart && cells ? { [shown.title]: ["Row", ...cells.map((one) => one.label)] } : {};
}

export function whereFactsGo() {
  const { name, what_if: whatIf, movable } = app.table.copy;
  const here = app.table.play ? "this game" : "this scenario";
  if (!name) return h("div.chips", { key: "where" }, hint(`What you enter stays in ${here}, which does not start from your copy.`), sourcesKey());
  return h("div.chips", { key: "where" },
    hint(whatIf ? `What you enter stays in ${here}.` : `Each fact goes at once to ${name}, and new games start from that.`),
    tick("Only a what-if: leave my copy alone", whatIf, (on) => change({ do: "what if", on })),
    movable > 0 && !whatIf && button(`Move ${counted(movable, "fact")} from ${here} to my copy`, () => change({ do: "move to copy" })),
    sourcesKey());
}

export function withoutCounters() {
  if (app.table.units.length || app.table.game.nameless) return null;
  return h("section.needs", { key: "no counters" },
    h("h2", "No counters are entered"),
    hint("A plan has none to give orders to. ", button("Enter them", () => openCopy(), { class: "link" })));
}

const copyNotes = () => h("div", { key: "copy notes", role: "note" }, app.table.copy.notes.map((note) => h("p.caution", worded(note))));

function progressView(parts, tables, forms) {
  const sum = (key) => parts.reduce((total, one) => total + one[key], 0);
  const lacking = parts.filter((one) => one.known < one.total);
  const rowView = (part) => [
    whereToEnter(part, tables, forms),
    h("progress", { max: part.total, value: part.known, "aria-label": part.title }),
    `${part.known} of ${part.total}`,
    h("span", { title: part.rules.join(", ") || null }, part.rules.length > 0 && counted(part.rules.length, "rule")),
    [part.stand_in && "A stand-in is used. ", part.unknown.slice(0, NAMED).join("; "), part.unknown.length > NAMED && ` and ${part.unknown.length - NAMED} more`],
  ];
  return [
    h("h3", { key: "count" }, `${sum("known")} of ${sum("total")} facts are known`),
    hint(lacking.length ? "The most useful come first. You can start at any time, since Staffwork asks for a fact when an answer hangs on it." : "That is the whole box."),
    h("div.sheet.preview", { key: "parts" }, lacking.length > 0 && table(["", "", "Known", "Read by", "Still unknown"], lacking.map(rowView))),
  ];
}

/** A part's title, which leads to its table or form, or else to where it can be pasted or marked on the map. */
function whereToEnter({ title, keys }, tables, forms) {
  const leadsTo = (trail) => keys.every((key, at) => trail[at + 1] === key || at + 1 >= trail.length);
  const page = tables.find(({ trail }) => trail.length <= keys.length + 1 && leadsTo(trail))?.title ?? (forms.some(({ cells }) => cells.some(({ trail }) => leadsTo(trail))) && VALUES);
  const elsewhere = () => set({ dialog: null, tab: keys[0] === "procedures" ? "rules" : "setup" });
  return button(title, page ? () => turnTo({ page }) : elsewhere, { class: "link" });
}
