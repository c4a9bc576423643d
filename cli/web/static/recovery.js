// The banners about unsaved work: what an earlier run left, and whether the present changes are safe.

import { button, h } from "./dom.js";
import { get } from "./server.js";
import { open } from "./start.js";
import { app, change, derived, set, tell } from "./state.js";

const MOST_OFFERED = 3;

const putOff = new Set();
let looks = 0;

export const banner = (sort, ...words) => h("p.banner", { class: sort, role: "alert" }, words);

/** What can be said of the changes, now that the server is gone. */
export function fateOfChanges() {
  const { kept, not_kept: notKept } = app.table;
  if (notKept) return " Your latest changes could not be written, and are lost unless it is still running.";
  return kept.length ? ` Your unsaved changes were written to ${kept.join(" and ")}.` : "";
}

export function recoveryBanners() {
  const { name, not_kept: notKept } = app.table;
  const found = derived("left over", [name, app.table.kept, looks], () => get("left-over"), true) ?? [];
  const offered = found.filter((one) => !putOff.has(one.name)).sort((one, other) => (other.of === name) - (one.of === name));
  return [
    notKept && banner("bad", `If Staffwork stops now, your changes will be lost. ${notKept}`),
    offered.slice(0, MOST_OFFERED).map(offer),
  ];
}

function offer({ name, of, time }) {
  const lookAgain = () => ((looks += 1), set());
  async function restore() {
    if (await open({ do: "restore", name })) {
      tell(app.table.unsaved ? "Restored, and not yet saved. Undo goes back to the saved file." : `Restored as ${app.table.name}.`);
    }
    lookAgain();
  }
  const discard = () => confirm(`Delete ${name}? This cannot be undone.`) && change({ do: "discard", name }).then(lookAgain);
  const when = new Date(time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return banner("", `Work on ${of} from ${when} was not saved.`,
    button("Restore it", restore, { class: "primary" }),
    button("Discard it", discard),
    button("Not now", () => (putOff.add(name), set())));
}
