// The Orders tab: the verdict's reasons, the repair, the ledger and the capacities.

import { advanceButton, afterAdvance } from "./advance.js";
import { diceView } from "./dice.js";
import { button, folded, h, hint, section, table } from "./dom.js";
import { reveal } from "./map.js";
import { give } from "./offers.js";
import { caveats, firstFew, jobView, ledger, lighting, needsView, replaceOrders, withdraw, worded } from "./parts.js";
import { counterList, openOrders, pickUnit, pickedView } from "./picked.js";
import { atRisk } from "./risks.js";
import { pause, run } from "./server.js";
import { app, ask, change, derived, set, tell } from "./state.js";
import { counted, figure } from "./words.js";

/** The line that stands above every tab. */
export function verdictView() {
  const { check, funds, arrows } = app.preview ?? app.table;
  const words = {
    legal: ["✓", "Legal", counted(arrows.length, "order")],
    illegal: ["✕", "Illegal", counted(check.violations.length, "violation")],
    undetermined: ["?", "Undetermined", `${counted(check.needs.length, "fact")} to look up`],
  }[check.verdict];
  const { currency, np_spent: spent } = check;
  const purse = funds == null
    ? [h("strong", `${figure(spent)} ${currency}`), h("small", "spent")]
    : [h("strong", `${figure(spent == null ? null : funds - spent)} ${currency} left`), h("small", `${figure(spent)} spent of ${figure(funds)}`)];
  return h("div.verdict", { key: "verdict", class: check.verdict, role: "status" },
    h("span.sign", { "aria-hidden": true }, words[0]),
    h("div", h("strong", words[1]), h("small", words[2], app.preview && ", if accepted")),
    h("div.purse", purse));
}

export function ordersTab() {
  const { check, arrows, needs, at_large: atLarge } = app.table;
  const all = arrows.map((arrow) => arrow.order);
  return [
    violations(),
    needsView(needs, "Look these up"),
    afterAdvance(),
    counterList(),
    pickedView(openOrders()),
    section("Orders",
      arrows.length ? ledger(app.table, withdraw) : hint("None yet. Move a counter on the map, or let the Plan tab find the orders."),
      arrows.length > 1 && button("Withdraw all", () => withdraw(all), { class: "link" }),
      atLarge.length > 0 && folded("Orders that need no counter or place", atLarge.map((one) => button(one.text, () => give(one), { class: "offer" })))),
    advanceButton(),
    capacities(app.table),
    diceView(check),
    needsView(app.table.dice_needs, "Look-ups that would settle the odds"),
    effects(app.table),
    atRisk(check.at_risk, app.table.risk_needs),
    summary(check),
    otherRulings(),
    caveats(check),
  ];
}

export function violations() {
  const { check, violation_places: places } = app.table;
  if (!check.violations.length) return null;
  const show = (place) => (set({ place, unit: null }), reveal(place, true));
  const items = check.violations.map(({ message, orders }, at) =>
    h("li", lighting(orders), worded(message), " ", places[at] && button("Show", () => show(places[at]), { class: "link" })));
  const job = app.jobs.fix;
  const mendable = check.violations.some((one) => one.orders.length) && (!job || job.done);
  return h("section.violations", { key: "violations" },
    firstFew(items, (some) => h("ul", some)),
    mendable && button("Fix the orders", fix, { class: "primary" }),
    jobView(job, "Seeking the fewest changes"));
}

async function fix() {
  const answer = (await ask({ task: "fix" }))?.answer;
  if (!answer) return;
  if (answer.changes == null) {
    return tell(answer.status === "impossible" ? "No change of orders can help: the position is illegal, or no orders can keep its limits." : "No repair was found in time.");
  }
  const lines = answer.edits.map(({ old, new: fresh }) => (old && fresh ? `Changed: ${old} → ${fresh}` : old ? `Dropped: ${old}` : `Added: ${fresh}`));
  const proof = answer.status === "optimal" ? "no fewer would do" : "fewer might do";
  const text = [`${counted(answer.changes, "change")}, and ${proof}. Undo takes the repair back.`, ...lines, ...answer.notes.filter((note) => note.startsWith("Warning"))].join("\n");
  if (await replaceOrders(answer.orders)) set({ message: { text } });
}

function capacities({ loads }) {
  const rows = loads.map(({ place, what, used, capacity, rule, stand_in: standIn }) => [
    [place, `${what}s`].filter(Boolean).join(": "),
    h("span", { class: capacity != null && used > capacity && "trouble" }, `${figure(used)} of ${figure(capacity)}${standIn ? "*" : ""}`),
    rule,
  ]);
  return rows.length > 0 && section("Capacities", table(["", "Used", "Rule"], rows, { class: "loads" }));
}

function effects({ check, effect_needs: needs }) {
  if (!check.effects?.length) return null;
  const items = check.effects.map(({ text, certain }) => h("li", worded(text), !certain && h("small", " It hangs on a missing fact.")));
  return [section("What follows", h("ul.effects", items)), needsView(needs, "Look-ups that would settle that")];
}

function summary({ starting_vp: vp, to_place: waiting, ip_income: income }) {
  const chips = waiting?.map((name) => button(name, () => pickUnit(name)));
  return [
    vp && h("p", { key: "vp" }, `Starting VP: Allied ${vp.allied}, non-Allied ${vp.non_allied}.`),
    income != null && h("p", { key: "income" }, `Income this turn: ${income} IP.`),
    waiting?.length > 0 && folded("Still to place", h("div.chips", chips)),
  ];
}

function otherRulings() {
  if (!app.table.arrows.length || app.unit) return null;
  const found = derived("other rulings", app.edition, async (wanted) => {
    await pause(1200);
    return wanted() && !app.unit && app.tab === "orders" ? (await run({ task: "other_rulings" })).answer?.other_rulings : [];
  });
  const adopt = (ruling, text) => change({ do: "enter", trail: ["rulings", ruling], text });
  return found?.length > 0 && section("Under another ruling", found.map(({ ruling, choice, effect }) =>
    h("p", `With ${ruling}: ${choice}, ${effect}. `, button("Switch", () => adopt(ruling, choice), { class: "link" }))));
}
