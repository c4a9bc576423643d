// A table that is pasted from a spreadsheet, or typed, with a preview of what Staffwork makes of it.

import { button, h, hint, table } from "./dom.js";
import { worded } from "./parts.js";
import { Refused, pause, post } from "./server.js";
import { app, change, derived, set, tell } from "./state.js";
import { capital, counted, mistake } from "./words.js";

const SETTLING = 300;

/** It outlasts the dialog, so that closing that by mistake loses nothing. */
let text = "";

const hasPastedText = () => text.trim() !== "";

export function setPastedText(typed) {
  text = typed;
  set();
}

async function previewOf(title, current) {
  await pause(SETTLING);
  if (!current()) return null;
  try {
    return { text, ...(await post("copy/preview", { text, table: title })) };
  } catch (error) {
    if (!(error instanceof Refused) || error.reply.gone) throw error;
    return { text, errors: error.reply.errors };
  }
}

/** `title` is that of the table which the text is likely to be for, and `headings` has those of each sort. */
export function pasteView(title, headings, done) {
  const found = hasPastedText() && derived("pasted", [app.edition, title, text], (current) => previewOf(title, current), true);
  const rows = found?.tables?.flatMap((one) => one.rows) ?? [];
  async function enter() {
    if (!(await change({ do: "paste", text, table: title }))) return;
    text = "";
    done();
    tell(`Entered ${counted(rows.length, "row")}.`);
  }
  function start([name, columns]) {
    const caption = columns.length === 2 ? `${name}\n` : "";
    setPastedText(`${hasPastedText() ? `${text.trimEnd()}\n\n` : ""}${caption}${columns.join(", ")}\n`);
    document.querySelector("textarea.pasted").focus();
  }
  const ready = found?.tables && found.text === text;
  return [
    hint("Paste cells from a spreadsheet, with their headings. Or type a row to a line, with commas between, and x for yes."),
    h("div.chips", "Start from the headings for", Object.entries(headings).map((one) => button(one[0].replaceAll("_", " "), () => start(one)))),
    h("textarea.pasted", {
      key: "text", rows: 7, wrap: "off", spellcheck: "false", "aria-label": "Table to paste", value: text,
      oninput: (event) => setPastedText(event.target.value),
      onkeydown: (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && ready && enter()),
    }),
    h("div.chips", { key: "enter" },
      button(rows.length ? `Enter ${counted(rows.length, "row")}` : "Enter", enter, { class: "primary", disabled: !ready, title: "Ctrl-Enter" }),
      rows.length > 0 && hint(summary(rows))),
    h("div.sheet.preview", { key: "preview", role: "region", "aria-label": "Preview" },
      found?.errors?.map((one) => h("p.trouble", worded(one.line ? `Row ${one.line}: ${one.message}` : mistake({ message: one.message })))),
      found?.notes?.map((note) => h("p.caution", worded(note))),
      found?.tables?.map(previewTable)),
  ];
}

function summary(rows) {
  const replaced = rows.flatMap((row) => Object.keys(row.was)).length;
  return `${rows.filter((row) => row.new).length} new. ${replaced ? `This replaces ${counted(replaced, "value")}.` : "No value is replaced."}`;
}

function previewTable({ title, columns, rows }) {
  const cell = ({ values, was }, column) => [values[column], column in was && h("strong.trouble", ` (was ${was[column]})`)];
  return [h("h3", capital(title)), table(["", ...columns, ""], rows.map((row) => [row.name, ...columns.map((column) => cell(row, column)), row.new && "new"]))];
}
