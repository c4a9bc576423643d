// The attacks that the orders bring on a Combat Results Table, and the single rolls.

import { h, hint, section, table } from "./dom.js";
import { worded } from "./parts.js";
import { figure, percent } from "./words.js";

const dated = ({ turn, title }) => (turn ? `Turn ${turn}: ${title}` : title);
const signed = (drm) => (drm == null ? "?" : drm > 0 ? `+${drm}` : String(drm));
const chance = (one) => (one == null ? "?" : percent(one));

/** `inFull` adds a bar for each result, and what one more unit or point would change. */
export function diceView({ battles, dice }, inFull = false) {
  return [
    battles?.map((one) => attackView(one, inFull)),
    dice?.length > 0 && section("Rolls", h("ul.effects", dice.map((one) => h("li", h("strong", `${dated(one)} (${one.rule}). `), one.text)))),
  ];
}

function attackView(attack, inFull) {
  const { lines, notes, results, one_more: more } = attack;
  const brief = !inFull && results.length > 0 ? [["Results", results.map((one) => `${one.result} ${percent(one.chance)}`).join(", ")]] : [];
  const stat = (title, value) => h("div", h("strong", value), h("small", title));
  return section(dated(attack),
    inFull && results.length > 0 && h("div.stats",
      stat("retreat", percent(attack.retreat)),
      stat("steps inflicted, on average", figure(attack.defender_loses)),
      stat("steps lost, on average", figure(attack.attacker_loses))),
    table([], [...lines, ...brief].map(([label, text]) => h("tr", h("th", { scope: "row" }, label), h("td.long", text)))),
    notes.map((note) => hint(worded(note))),
    inFull && results.length > 0 && [
      h("h3", "Results"),
      table([], results.map((one) => [one.result, percent(one.chance), h("meter", { value: one.chance, "aria-hidden": true })]), { class: "bars" }),
      hint("The attackers' loss comes first. R is a retreat."),
    ],
    inFull && more.length > 0 && [h("h3", "With one more"), table(["", "Column", "DRM", "Retreat"], more.map(additionView))]);
}

const additionView = (one) => h("tr", h("td.long", one.text), [figure(one.column), signed(one.drm), chance(one.retreat)].map((cell) => h("td.number", cell)));
