// What several tabs show: a turn's orders, questions about missing facts, a search under way, and caveats.

import { button, folded, form, h, hint, table } from "./dom.js";
import { lightOrders } from "./map.js";
import { app, change, set } from "./state.js";
import { figure, mistake, withControls } from "./words.js";

const FEW = 4;
const SHORT = 14;

/** A message, with what it quotes from a file set as code. */
export const worded = (text) => withControls(text).split(/`([^`]+)`/).map((part, at) => (at % 2 ? h("code", part) : part));

/** The rest of a long list is folded away. `list` wraps each part. */
export function firstFew(items, list) {
  if (items.length <= FEW + 1) return list(items);
  return [list(items.slice(0, FEW)), h("details", { key: "more" }, h("summary", `${items.length - FEW} more`), list(items.slice(FEW)))];
}

/** The props that bring out these orders' arrows while something is pointed at. */
export function lighting(orders) {
  return { onpointerenter: () => lightOrders(orders), onpointerleave: () => lightOrders() };
}

/** A picture's orders by phase, numbered as on the map, with the ledger. */
export function ledger({ check, arrows, funds }, withdraw) {
  const arrowOf = new Map(arrows.map((arrow) => [arrow.order, arrow]));
  const rows = check.phases.flatMap((phase) => [
    h("tr.phase", h("th", { colspan: 5, scope: "colgroup" }, phase.turn ? `Turn ${phase.turn}: ${phase.name}` : phase.name)),
    ...phase.steps.map(({ order, text, np, np_left: left }) =>
      h("tr", { class: arrowOf.get(order).blamed && "blamed", ...lighting([order]) },
        h("td", h("span.ring", arrowOf.get(order).number)),
        h("td.wide", { colspan: np === 0 ? 3 : 1 }, text, arrowOf.get(order).blamed && h("strong", " illegal")),
        np !== 0 && [h("td.number", figure(np)), h("td.number", funds != null && figure(left))],
        h("td", withdraw && button("×", () => withdraw([order]), { class: "quiet", "aria-label": `Withdraw: ${text}` })))),
  ]);
  const priced = check.phases.some((phase) => phase.steps.some((step) => step.np !== 0));
  return table(priced ? ["", "", check.currency, funds == null ? "" : "Left", ""] : [], rows, { class: "ledger" });
}

export function needsView(needs, title) {
  if (!needs?.length) return null;
  // The verdict's questions come back with each change. Those of a plan or a refusal have to be carried over it.
  const carried = needs === app.table.needs || needs === app.table.effect_needs ? [] : needs;
  return h("section.needs", { key: title }, h("h2", title), firstFew(needs.map((one) => needView(one, carried)), (some) => some));
}

function needView({ question, line, section, blanks }, carried) {
  async function answer(values) {
    const open = app.asked.length && !carried.length ? app.asked : carried;
    if (!(await change({ do: "look up", section, line, answers: blanks.map((_, at) => values[at]) }))) return;
    set({ asked: open.filter((one) => one.line !== line && !app.table.needs.some((other) => other.line === one.line)) });
  }
  const [only] = blanks;
  if (!only) return h("div", { key: line }, h("p", question), hint(section === "components" ? "Enter that under My copy, or mark it on the map under Set up." : "Enter that under Set up."));
  const said = (choice) => ({ true: "yes", false: "no" })[choice] ?? choice.replaceAll("_", " ");
  const control = ({ label, choices }, name) =>
    choices.length ? h("select", { name, "aria-label": label }, choices.map((one) => h("option", one))) : h("input", { name, required: true, placeholder: label, "aria-label": label });
  const controls = blanks.length === 1 && only.choices.length
    ? only.choices.map((value) => h("button", { name: 0, value }, said(value)))
    : [blanks.map(control), h("button", "Enter")];
  return form(answer, { key: line, "aria-label": question }, h("p", question), h("div.chips", controls));
}

/** A job that is running, or has ended with no answer. */
export function jobView(job, doing) {
  if (!job || job.answer) return null;
  if (job.done) return h("div", { key: "job" }, job.errors?.map((one) => h("p.trouble", mistake(one))) ?? hint("Stopped before there was an answer."));
  const [best, bound] = job.progress ?? [];
  const standing = best === undefined ? "" : ` Best score ${figure(best)}${bound === null ? "" : `, bound ${figure(bound)}`}.`;
  const stop = () => ((job.stopping = true), set());
  return h("div.job", { key: "job" },
    h("progress", { "aria-label": doing }),
    h("p", job.stopping ? "Stopping…" : `${doing}: ${Math.floor(job.seconds)} s.${standing}`),
    button("Stop", stop, { disabled: job.stopping }));
}

export function caveats({ stand_ins: standIns, notes }) {
  const isWarning = (note) => note.startsWith("Warning");
  const rest = notes.filter((note) => !isWarning(note));
  return h("div.caveats", { key: "caveats" },
    notes.filter(isWarning).map((note) => h("p.trouble", worded(note))),
    standIns && h("p.stand-in", worded(standIns)),
    rest.length > 0 && folded("What this assumes or leaves out", rest.map((note) => hint(worded(note)))));
}

/** A command's own report. */
export function report(lines) {
  const rowView = (row) => h("tr", row.map((cell) => h("td", { class: cell.length > SHORT && "long" }, worded(cell))));
  return h("div.report", lines.map(({ rows, text, heading }) => (rows ? table([], rows.map(rowView)) : h(heading ? "h3" : "p", worded(text)))));
}

export const withdraw = (drop) => change({ do: "orders", drop });

export const replaceOrders = (add, more) => change({ do: "orders", drop: app.table.arrows.map((arrow) => arrow.order), add, ...more });
