// What a turn's orders put at risk under the owner's procedures.

import { h, hint, section } from "./dom.js";
import { needsView } from "./parts.js";

/** `needs` are the look-ups that would settle any roll that is not known. */
export function atRisk(risks, needs) {
  if (!risks?.length) return null;
  const title = ({ turn, name, rule, stand_in: standIn }) => `${turn ? `Turn ${turn}: ` : ""}${name} (${rule}${standIn ? "; stand-in" : ""})`;
  const item = ({ subject, text }) => h("li", subject && h("strong", `${subject}. `), text);
  return [
    section("At risk",
      hint("On the board as the orders leave it, before any battle or other roll."),
      [...Map.groupBy(risks, title)].map(([name, those]) => h("div", { key: name }, h("h3", name), h("ul.effects", those.map(item))))),
    needsView(needs, "Look-ups that would settle what is at risk"),
  ];
}
