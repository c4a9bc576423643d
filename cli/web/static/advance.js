// Carrying out the setup or a turn, and what is then left to correct.

import { button, folded, h, hint, section, table } from "./dom.js";
import { needsView, worded } from "./parts.js";
import { app, change, set, tell } from "./state.js";

/** With `rolls`, it records how far a plan that hangs on dice has got. */
export async function advance(rolls = []) {
  if (!(await change({ do: "advance", rolls }, true))) return;
  set({ tab: "orders", unit: null, place: null });
  const { done } = app.table.advance;
  if (done) tell(`${rolls.length ? "Recorded" : "Carried out"} ${done.part}. Undo takes that back.`);
}

export function advanceButton() {
  const { advance: next, arrows } = app.table;
  if (!next) return null;
  const { part, refused, needs } = next;
  return h("section", { key: "advance" },
    button(`Carry out ${part}`, () => advance(), { class: arrows.length > 0 && "primary" }),
    refused ? h("p.trouble", refused.length ? "It cannot be carried out." : "Some facts must be looked up first.") : hint("Its orders become the position. Those of later turns stay."),
    refused?.length > 0 && h("ul", refused.map((text) => h("li", worded(text)))),
    needsView(needs, "Look these up, then carry it out"));
}

const riskRow = ({ name, rule, stand_in: standIn, subject, text }) =>
  h("tr", h("td", `${name} (${rule}${standIn ? "; stand-in" : ""})`, subject && `: ${subject}`), h("td.long", text));

export function afterAdvance() {
  const done = app.table.advance?.done;
  if (!done) return null;
  const left = done.to_correct.map(({ text, places, rule }) => h("li", text, places.length > 0 && `, in ${places.join(", ")}`, ` (${rule}).`));
  return section(`After ${done.part}`,
    done.rolled.length > 0 && h("ol", done.rolled.map((text) => h("li", text))),
    left.length > 0 && [
      hint("These were left to the dice and the enemy. ", app.tab !== "setup" && button("Enter what came of them", () => set({ tab: "setup" }), { class: "link" })),
      h("ul.effects", left),
    ],
    done.notes.filter((note) => !app.table.check.notes.includes(note)).map((note) => (note.startsWith("Warning") ? h("p.caution", worded(note)) : hint(worded(note)))),
    done.at_risk.length > 0 && folded("Your procedures, which were not rolled", table([], done.at_risk.map(riskRow))),
    done.goals.length > 0 && folded("Goals that are over, and are dropped", table([], done.goals)),
    done.to_place.length > 0 && folded(`${done.to_place.length} not set up, and so not in the game`, hint(done.to_place.join(", "))),
    done.effects.length > 0 && folded("What followed", done.effects.map((text) => hint(worded(text)))),
    folded("What has changed", table([], done.changes)));
}
