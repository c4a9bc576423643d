// What the page knows. `table` is the server's; the rest is only what the player is looking at.

import { filledIn } from "./picture.js";
import { Refused, cancel, get, post, run } from "./server.js";

export const app = {
  table: null,
  /** Counts the changes to what is open. Saving is none. */
  edition: 0,
  tab: "orders",
  choosing: false,
  after: true,
  /** The one turn of a schedule that the map shows, if not all. */
  turn: null,
  unit: null,
  place: null,
  menu: null,
  dialog: null,
  /** A plan that is on the map, and is not yet accepted. */
  preview: null,
  jobs: {},
  tool: null,
  joining: null,
  message: null,
  asked: [],
  /** Why the server cannot be reached, if it cannot. */
  gone: false,
};

/** These mean what they did only on the page that the player saw. A double click must not withdraw the next order too. */
const PINNED = ["orders", "answer", "finish turn"];

let draw = () => {};
let queue = Promise.resolve();
const kept = new Map();

export const unitNamed = (name) => app.table.units.find((one) => one.name === name);

export function drawWith(render) {
  draw = render;
}

export function set(changes = {}) {
  Object.assign(app, changes);
  draw();
}

export function complain(error) {
  if (!(error instanceof Refused)) throw error;
  if (error.reply.gone) set({ gone: error.message });
  else if (error.reply.needs?.length) set({ asked: error.reply.needs, message: null });
  else set({ message: { text: error.message, bad: true } });
}

export function tell(text) {
  const message = { text };
  set({ message });
  setTimeout(() => app.message === message && set({ message: null }), 4000);
}

/** The counters are set up as they stand before the orders. */
export const showsAfter = () => app.after && app.tab !== "setup";

/** Requests that read or change the workspace go one after another, so that each names the revision before it. */
function inTurn(request) {
  const result = queue.then(request);
  queue = result.catch(() => {});
  return result;
}

function take(table, changed) {
  if (changed) {
    for (const task of ["plan", "explain", "fix", "battle"]) forget(task);
    Object.assign(app, { edition: app.edition + 1, preview: null, menu: null, asked: [] });
  }
  const elsewhere = changed && table.name !== app.table?.name;
  if (elsewhere) Object.assign(app, { turn: null, unit: null, place: null, tool: null, joining: null });
  if (table.game?.name !== app.table?.game?.name) Object.assign(app, { jobs: {}, tab: "orders" });
  if (elsewhere && table.play) app.tab = "play";
  const picked = table.units?.find((one) => one.name === app.unit);
  set({ table, gone: false, unit: picked && !(picked.nameless && app.tab === "setup") ? app.unit : null });
}

export function refresh() {
  const read = async () => {
    const table = await get("state", { after: showsAfter() });
    take(table, table.revision !== app.table?.revision);
  };
  return inTurn(read).catch(complain);
}

/** Ask for a change, and tell whether it was made. One that builds on what is shown can be a function, called in its turn. */
export async function change(request, pinned = PINNED.includes(request.do), alsoSet = {}) {
  const { edition } = app;
  try {
    return await inTurn(async () => {
      if (pinned && edition !== app.edition) return false;
      request = request.do ? request : request();
      const table = await post("change", request, { revision: app.table.revision, after: showsAfter(), has: app.table.svg_id });
      if (table.svg_id) table.svg = filledIn(table.svg, app.table.svg);
      Object.assign(app, { message: null }, alsoSet);
      take(table, !["save", "discard"].includes(request.do));
      return true;
    });
  } catch (error) {
    if (error.reply?.stale) await refresh();
    if (error.reply?.unsaved) set({ dialog: { name: "discard", text: error.message, request } });
    else complain(error);
    return false;
  }
}

/** Change the orders and put the counter down, with one drawing of the page. */
export const reorder = (drop, add = []) => change({ do: "orders", drop, add }, true, { unit: null });

/** Notice what has happened in another window, or to the file. */
export function pulse() {
  const feel = async () => {
    const now = await get("pulse");
    return app.gone || Object.keys(now).some((key) => String(now[key] ?? "") !== String(app.table[key] ?? ""));
  };
  return inTurn(feel).then((stale) => stale && refresh(), complain);
}

/** What `load` gave for this key. Until that arrives it is undefined, or with `stale` what it gave last. */
export function derived(name, key, load, stale = false) {
  const id = JSON.stringify(key);
  if (kept.get(name)?.id !== id) {
    const entry = { id, last: kept.get(name)?.value ?? kept.get(name)?.last };
    kept.set(name, entry);
    const arrived = (value) => kept.get(name) === entry && ((entry.value = value), draw());
    load(() => kept.get(name) === entry).then(arrived, (error) => kept.get(name) === entry && complain(error));
  }
  const { value, last } = kept.get(name);
  return value ?? (stale ? last : undefined);
}

/** A slow question that the player has asked. It stands in `app.jobs` from start to end. */
export async function ask(question, running) {
  await queue;
  const job = { seconds: 0, question };
  const current = () => app.jobs[question.task] === job;
  set({ jobs: { ...app.jobs, [question.task]: job } });
  const watch = (state) => {
    const stop = (job.stopping || !current()) && !state.cancelled && !state.done;
    if (stop) cancel(state).catch(complain);
    Object.assign(job, state);
    draw();
  };
  try {
    watch(await run(question, watch, running));
  } catch (error) {
    forget(question.task);
    complain(error);
  }
  return current() && job.done ? job : null;
}

/** If it is still running, it is cancelled at its next report. */
export function forget(task) {
  delete app.jobs[task];
}
