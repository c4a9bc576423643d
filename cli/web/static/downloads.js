// The report and the map as files, with any plan that is on the map; and the errata sheet.

import { h } from "./dom.js";
import { file } from "./server.js";
import { app, complain } from "./state.js";

const KEPT = 60_000;

/** It is saved from memory, since a browser records in a file's attributes the address that it came from. */
function save(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT);
}

export const saveText = (text, name) => save(new Blob([text]), name);

export async function download(route) {
  const { label, orders, aims, expected = [], briefing = [] } = app.preview?.choice ?? {};
  const stem = app.table.name.split("/").at(-1).replace(/\.\w+$/, "");
  try {
    const lines = [...expected, ...(expected.length ? app.jobs.plan.answer.wishes : []), ...briefing];
    const query = { plan: label, orders: JSON.stringify(orders), aims: JSON.stringify(aims), briefing: JSON.stringify(lines) };
    save(await file(route, query), `${stem}.${route.split(".")[1]}`);
  } catch (error) {
    complain(error);
  }
}
