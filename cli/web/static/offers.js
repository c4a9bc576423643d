// The orders that are open to the picked counter or place, and giving one. The server judges them all.

import { button, h, hint } from "./dom.js";
import { worded } from "./parts.js";
import { get, pause, run } from "./server.js";
import { app, derived, reorder, set, tell, unitNamed } from "./state.js";
import { figure } from "./words.js";

const ordering = () => app.unit && !app.preview && !["setup", "plan"].includes(app.tab);

export function unitOffers() {
  const { unit, edition } = app;
  return ordering() ? derived("offers", [edition, unit], (wanted) => firstOffers(unit, wanted)) : undefined;
}

/** The server judges for a moment at a time. What it has not yet judged is filled in while the unit stays picked. */
async function firstOffers(unit, wanted) {
  const offers = await get("offers", { unit });
  const fillIn = async () => {
    while (wanted() && offers.some((one) => !one.verdict)) {
      await pause(ordering() && app.unit === unit ? 30 : 500);
      if (!wanted() || !ordering() || app.unit !== unit) continue;
      offers.splice(0, Infinity, ...(await get("offers", { unit })));
      set();
    }
  };
  fillIn().catch(() => {});
  return offers;
}

/** Where the unit could end the turn by several orders. That takes a solver, so it comes later. */
export function ways() {
  const { unit, edition } = app;
  if (!unitOffers() || unitNamed(unit)?.nameless) return undefined;
  return derived("ways", [edition, unit], async (wanted) => {
    await pause(500);
    return wanted() && app.unit === unit ? ((await run({ task: "reach", unit })).answer?.ways ?? []) : [];
  })?.filter((way) => way.orders.length > 1);
}

/** How each place stands for the picked unit; null if none is being aimed. */
export function prospects() {
  const offers = unitOffers();
  if (!offers) return null;
  const those = (verdict, sort) => offers.filter((one) => one.verdict === verdict).map((one) => [one.place, sort]);
  const later = (ways() ?? []).map((way) => [way.place, "later"]);
  return new Map([...those(null, "maybe"), ...those("undetermined", "maybe"), ...later, ...those("legal", "may")]);
}

let aimed = { key: null, places: new Map() };

/** Each order that would aim this unit at the place. */
export function offersAt(unit, place) {
  const known = unit === app.unit && unitOffers()?.filter((one) => one.place === place && one.verdict === "legal");
  if (known?.length) return Promise.resolve(known);
  const key = JSON.stringify([app.edition, unit]);
  if (aimed.key !== key) aimed = { key, places: new Map() };
  const { places } = aimed;
  if (!places.has(place)) {
    places.set(place, get("offers", { unit, place }));
    places.get(place).catch(() => places.delete(place));
  }
  return places.get(place);
}

/** One legal order is simply given. Otherwise the player is shown the choice, or the rules in the way. */
export async function aim(unit, place, at) {
  const offers = await offersAt(unit, place);
  const legal = offers.filter((one) => one.verdict === "legal");
  const cameFrom = ordersFrom(unit, place).length > 0;
  if (cameFrom && !legal.length) await takeBack(unit, place);
  else if (!cameFrom && legal.length === 1) await give(legal[0]);
  else set({ menu: { at, unit, place, offers } });
}

/** The unit's orders from the one that takes it out of this place. */
export function ordersFrom(unit, place) {
  const own = app.table.arrows.filter((arrow) => arrow.unit === unit);
  const first = own.findIndex((arrow) => arrow.moves && arrow.origin === place);
  return first < 0 ? [] : own.slice(first);
}

/** To put a counter back is to withdraw the orders that moved it. */
export async function takeBack(unit, place) {
  const orders = ordersFrom(unit, place);
  if (!(await reorder(orders.map((arrow) => arrow.order)))) return;
  tell(orders.map((arrow) => `Withdrawn: ${arrow.text}.`).join("\n"));
}

export async function give(offer) {
  // The order goes first, so that the server judges it while the page is drawn.
  if (app.menu) requestAnimationFrame(() => set({ menu: null }));
  await reorder(offer.replaces, [offer.order]);
}

async function giveWay(unit, way) {
  const drop = app.table.arrows.filter((arrow) => arrow.unit === unit).map((arrow) => arrow.order);
  await reorder(drop, way.orders);
}

const price = (cost) => (cost ? h("span.price", `${figure(cost)} ${app.table.check.currency}`) : null);

/** With `inert` it only tells, as under the pointer. */
export function offerView(offer, inert = false) {
  if (offer.verdict === "illegal") {
    const anyway = !inert && !app.table.play && button("Give it anyway", () => give(offer), { class: "link" });
    return h("div.refusal", h("s", offer.text), offer.reasons.slice(0, inert ? 1 : undefined).map((reason) => h("p", worded(reason))), anyway);
  }
  const words = [offer.text, price(offer.cost), offer.verdict === "undetermined" && h("small", "Hangs on a missing fact")];
  return inert ? h("div.offer", words) : button(words, () => give(offer), { class: "offer" });
}

export function wayView(unit, way, inert = false) {
  const words = [price(way.np), h("small", way.alone ? "In several orders" : "With other units' help"), way.steps.map((step) => h("div", step))];
  return inert ? h("div.offer", words) : button(words, () => giveWay(unit, way), { class: "offer" });
}

/** All that can be said of aiming the unit there. What is forbidden is left out if anything is sure to do. */
export function choices({ unit, place, offers }, inert = false) {
  const legal = offers.filter((one) => one.verdict === "legal");
  const words = "Put it back, and withdraw the orders that moved it";
  const back = ordersFrom(unit, place).length > 0 && (inert ? h("div.offer", words) : button(words, () => takeBack(unit, place), { class: "offer" }));
  if (back || legal.length) return [back, legal.map((one) => offerView(one, inert))];
  const way = unit === app.unit && ways()?.find((one) => one.place === place);
  const sorted = offers.toSorted((one, other) => one.reasons.length - other.reasons.length);
  return [way && wayView(unit, way, inert), sorted.map((one) => offerView(one, inert)), !offers.length && hint("No order of this game takes a counter there.")];
}
