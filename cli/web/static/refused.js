// A field whose entry was refused keeps what was typed, with the reason under it, until it is put right.

import { h } from "./dom.js";
import { app, set } from "./state.js";

const refusals = new Map();
const idOf = (key) => JSON.stringify([app.table.name, key]);

/** The props of a text field. `enter` asks for the change, and tells whether it was made. */
export function keeping(key, value, enter) {
  const id = idOf(key);
  if (refusals.get(id)?.instead !== value) refusals.delete(id);
  async function onchange({ target: { value: text } }) {
    if (await enter(text)) refusals.delete(id);
    else refusals.set(id, { text, instead: value, reason: app.message?.text ?? "" });
    set({ message: null });
  }
  return { value: refusals.get(id)?.text ?? value, "aria-invalid": refusals.has(id), onchange };
}

export function refusalOf(key) {
  const refusal = refusals.get(idOf(key));
  return refusal && h("p.refused", { key: idOf(key), role: "alert" }, `Not entered. ${refusal.reason}`);
}
