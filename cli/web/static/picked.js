// The counter or the place that is picked, with all that can be done with it by keyboard.

import { $, button, folded, h, hint, labelled, patch } from "./dom.js";
import { placeNamed, reveal } from "./map.js";
import { offerView, unitOffers, wayView, ways } from "./offers.js";
import { get } from "./server.js";
import { app, derived, set, unitNamed } from "./state.js";

const MOST_LISTED = 6;

export function pickUnit(unit) {
  const { place, nameless } = unitNamed(unit) ?? {};
  set({ ...(nameless && app.tab === "setup" ? { unit: null, place } : { unit, place: null }), menu: null });
  reveal(place);
}

export function counterList() {
  const list = h("select", { id: "counters", keep: true, onchange: ({ target }) => pickUnit(target.value || null) });
  return app.table.units.length > 0 && h("div", { key: "counters" }, labelled("Counter", list));
}

/** There may be hundreds, so they are listed once for each table, and not with each drawing of the page. */
export function fillCounterList() {
  const [list, { units }] = [$("counters"), app.table];
  if (!list) return;
  if (list.units !== units) {
    const onTheMap = ([place]) => Boolean(placeNamed(place));
    const byPlace = [...Map.groupBy(units, (unit) => unit.place)].sort((one, other) => onTheMap(other) - onTheMap(one));
    patch(list, h("option", { value: "" }, "Pick from the list…"), byPlace.map(counterGroup));
    list.units = units;
  }
  if (list.value !== (app.unit ?? "")) list.value = app.unit ?? "";
}

/** A group that is already listed is kept as it is, since its key says all that is in it. */
function counterGroup([place, units]) {
  const names = units.map(({ name }) => name);
  const key = JSON.stringify([place, names]);
  const listed = [...$("counters").children].some((group) => group.props.key === key);
  return h("optgroup", { key, label: place, keep: true }, !listed && names.map((name) => h("option", { value: name }, name)));
}

/** `more` is what the open tab adds. */
export function pickedView(...more) {
  const unit = unitNamed(app.unit);
  if (!unit && !app.place) return null;
  const close = button("×", () => set({ unit: null, place: null }), { class: "quiet", "aria-label": "Put it down" });
  const label = placeNamed(app.place)?.getAttribute("aria-label") ?? "";
  const about = unit ? unit.about && `${unit.about}${unit.stand_in ? " (stand-in values)" : ""}. ${unit.place}.` : label.slice(app.place.length + 2);
  const where = unit?.place ?? app.place;
  const here = app.table.units.filter((one) => !unit && one.place === app.place);
  return h("section.picked", { key: "picked" },
    h("h2", unit?.name ?? app.place, close),
    about && hint(about, " ", placeNamed(where)?.matches(".hex") && button("Zoom to it", () => reveal(where, true), { class: "link" })),
    here.length > 0 && h("div.chips", here.map(({ name }) => button(name, () => pickUnit(name)))),
    more);
}

export function openOrders() {
  const { unit, place, edition } = app;
  if (!unit && (!place || app.table.reserves.includes(place))) return null;
  const offers = unit ? unitOffers() : derived("at a place", [edition, place], () => get("offers", { place }));
  if (!offers) return hint("Asking the rules…");
  const onTheSpot = (one) => unit && one.verdict === "legal" && [null, unitNamed(unit).place].includes(one.place);
  const those = (verdict) => offers.filter((one) => one.verdict === verdict && !onTheSpot(one)).map((one) => offerView(one));
  const longer = unit ? (ways() ?? []).map((way) => wayView(unit, way)) : [];
  const group = (title, views) => views.length > 0 && folded(title, views);
  const legal = those("legal");
  return [
    h("div", { key: "on the spot" }, offers.filter(onTheSpot).map((one) => offerView(one))),
    legal.length > MOST_LISTED ? group(unit ? "Its legal moves" : "Legal orders here", legal) : h("div", { key: "legal" }, legal),
    unit && offers.every((one) => one.verdict && one.verdict !== "legal") && hint("No one order is sure to be legal for it now. Point at a place to see the rule."),
    group("Orders that hang on a missing fact", those("undetermined")),
    group("Further, in several orders", longer),
    unit ? group("Not allowed just now", those("illegal")) : forbiddenHere(those("illegal")),
  ];
}

let askedOf = null;

/** The reasons take time to work out, so they are asked for only when the list is opened. */
function forbiddenHere(known) {
  const { place, edition } = app;
  const more = askedOf === place && derived("forbidden", [edition, place], () => get("offers", { place, forbidden: true }));
  const ontoggle = ({ target }) => ((askedOf = target.open ? place : null), set());
  return h("details", { key: `forbidden in ${place}`, ontoggle },
    h("summary", "Not allowed here just now"), known, more ? more.map((one) => offerView(one)) : hint("Asking the rules…"));
}
