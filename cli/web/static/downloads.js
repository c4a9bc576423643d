// The report and the map as files, with any plan that is on the map.

import { h } from "./dom.js";
import { file } from "./server.js";
import { app, complain } from "./state.js";

const KEPT = 60_000;

/** It is saved from memory, since a browser records in a file's attributes the address that it came from. */
export async function download(route) {
  const { label, orders } = app.preview?.choice ?? {};
  const stem = app.table.name.split("/").at(-1).replace(/\.\w+$/, "");
  try {
    const href = URL.createObjectURL(await file(route, { plan: label, orders: JSON.stringify(orders) }));
    h("a", { href, download: `${stem}.${route.split(".")[1]}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT);
  } catch (error) {
    complain(error);
  }
}
