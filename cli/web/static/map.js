// The picture that the server draws: showing it, zooming it, and marking on it what is picked.

import { $, button, h, patch, tick } from "./dom.js";
import { prospects } from "./offers.js";
import { showPicture } from "./picture.js";
import { post } from "./server.js";
import { app, derived, refresh, set } from "./state.js";
import { showChoice } from "./plan.js";
import { wishing } from "./wishes.js";

const MOST_ZOOM = 8;
const READABLE = 56;
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Any change of scale lays out every hex anew, so a map of them has room to grow by this much. */
const ROOM_TO_GROW = 1.06;

let shown = { text: null, name: null, frame: null };
/** By name. A hex with counters is there twice: on the map, and as a card. */
let placesNamed = new Map();
let zoom = 1;
/** The map is fitted to the largest that it has been, so that it does not change size with every order. */
let largest = { width: 0, height: 0 };

export const svg = () => $("map").firstElementChild;
export const places = () => [...$("map").querySelectorAll(".layer > .place")];
export const placeNamed = (name) => placesNamed.get(name)?.[0];
export const unitsOf = (counter) => JSON.parse(counter.dataset.units);

export function drawMap() {
  const { svg: text } = oneTurn() ?? app.preview ?? app.table;
  if (text !== shown.text) mount(text);
  mark();
  patch($("controls"), controls());
}

/** The picture of the one turn of a schedule that is asked for. */
function oneTurn() {
  const { turns, check } = app.preview ?? app.table;
  if (!turns.includes(app.turn) || app.tab === "setup") return null;
  const query = { turn: app.turn, after: app.after };
  return derived("one turn", [app.edition, check.orders, query], () => post("preview", check.orders, query), true);
}

function turnButtons() {
  const { turns } = app.preview ?? app.table;
  const shown = turns.includes(app.turn) ? app.turn : null;
  const one = (turn) => button(turn ?? "All turns", () => set({ turn }), { "aria-pressed": turn === shown, "aria-label": turn && `Turn ${turn}` });
  return turns.length > 0 && h("span.turns", { key: "turns" }, [null, ...turns].map(one));
}

function mount(text) {
  const focused = document.activeElement?.dataset?.place;
  const area = mapArea(); // Measured now, since after any change it would take a layout of the whole page.
  const frame = showPicture($("map"), text);
  if (shown.name !== app.table.name) [zoom, largest] = [1, { width: 0, height: 0 }];
  shown = { text, name: app.table.name, frame };
  placesNamed = Map.groupBy(places(), (place) => place.getAttribute("data-place"));
  lightOrders();
  resize(area);
  const entry = placeNamed(focused ?? app.place) ?? svg().querySelector(".card") ?? places()[0];
  svg().querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
  entry?.setAttribute("tabindex", 0);
  if (focused) entry?.focus({ preventScroll: true });
}

function mark() {
  const open = prospects();
  svg().querySelector(".places").classList.toggle("aiming", open !== null);
  $("map").classList.toggle("painting", app.tab === "setup" && app.tool !== null);
  const picked = app.joining ?? app.place;
  const marked = ["may", "maybe", "later", "place picked"].flatMap((mark) => [...svg().getElementsByClassName(mark)]);
  for (const place of new Set([...marked, ...[picked, ...(open?.keys() ?? [])].flatMap((name) => placesNamed.get(name) ?? [])])) {
    const name = place.dataset.place;
    for (const sort of ["may", "maybe", "later"]) place.classList.toggle(sort, open?.get(name) === sort);
    place.classList.toggle("picked", name === picked);
  }
  for (const counter of svg().querySelectorAll("[data-units]")) {
    counter.classList.toggle("picked", app.unit !== null && unitsOf(counter).includes(app.unit));
  }
}

/** Bring out the arrows of these orders. If they have none, all are alike. */
export function lightOrders(orders = []) {
  const arrows = [...svg().querySelectorAll("[data-orders]")];
  const lit = arrows.filter((arrow) => arrow.dataset.orders.split(" ").some((one) => orders.includes(Number(one))));
  for (const arrow of arrows) arrow.classList.toggle("dimmed", lit.length > 0 && !lit.includes(arrow));
}

/** With `closely`, a hex is brought near enough to read. */
export function reveal(name, closely = false) {
  const place = placeNamed(name);
  const small = closely && place?.matches(".hex") && place.getBoundingClientRect().width < READABLE;
  if (small) zoomBy(READABLE / place.getBoundingClientRect().width);
  const where = small ? "center" : "nearest";
  place?.scrollIntoView({ block: where, inline: where });
}

const mapArea = () => ({ width: $("board").clientWidth - 2, height: $("map").offsetHeight - 2 });

export function resize(area = mapArea()) {
  if (!svg()) return;
  const { x, y, width, height } = shown.frame;
  const room = svg().querySelector(".hex") ? ROOM_TO_GROW : 1;
  largest = { width: Math.max(width, largest.width), height: height > largest.height ? height * room : largest.height };
  const viewBox = `${x} ${y} ${largest.width} ${largest.height}`;
  if (svg().getAttribute("viewBox") !== viewBox) svg().setAttribute("viewBox", viewBox);
  const fit = Math.min(area.width / largest.width, area.height / largest.height, 1.4);
  svg().style.width = `${largest.width * fit * zoom}px`;
  svg().style.height = `${largest.height * fit * zoom}px`;
  // Rounded, since each new value restyles every hex.
  svg().style.setProperty("--pixel", `${Math.round(1 / (fit * zoom))}px`);
}

/** The point of the screen that is given stays still; by default the middle of the map. */
export function zoomBy(factor, about) {
  const frame = $("map").getBoundingClientRect();
  const { x, y } = about ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
  const before = svg().getBoundingClientRect();
  if (!factor) largest = { width: 0, height: 0 };
  zoom = Math.min(Math.max(zoom * factor, 1), MOST_ZOOM);
  resize();
  const after = svg().getBoundingClientRect();
  const scale = after.width / before.width;
  $("map").scrollBy(after.x + (x - before.x) * scale - x, after.y + (y - before.y) * scale - y);
}

/** The arrow keys go to the nearest place in their direction. */
export function step(from, key) {
  if (!ARROW_KEYS[key]) return false;
  const [dx, dy] = ARROW_KEYS[key];
  const centre = (place) => {
    const { x, y, width, height } = place.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = centre(from);
  const ahead = places().map((place) => {
    const [farX, farY] = centre(place);
    const along = (farX - x) * dx + (farY - y) * dy;
    return { place, along, cost: along + 1.5 * Math.abs((farX - x) * dy + (farY - y) * dx) };
  });
  const [next] = ahead.filter((one) => one.along > 1).sort((one, other) => one.cost - other.cost);
  if (next) {
    from.setAttribute("tabindex", -1);
    next.place.setAttribute("tabindex", 0);
    next.place.focus();
  }
  return true;
}

function controls() {
  const showBefore = (before) => {
    set({ after: !before });
    app.preview ? showChoice(app.preview.choice) : refresh();
  };
  const ordered = (app.preview ?? app.table).arrows.length > 0 && app.tab !== "setup";
  return [
    h("span.guide", { key: "guide" }, guide()),
    ordered && turnButtons(),
    ordered && tick("Before the orders", !app.after, showBefore),
    h("span.zoom", { key: "zoom" },
      button("Key", () => set({ message: { text: (app.preview ?? app.table).key.join("\n") } })),
      button("−", () => zoomBy(1 / 1.5), { "aria-label": "Zoom out" }),
      button("Fit", () => zoomBy(0)),
      button("+", () => zoomBy(1.5), { "aria-label": "Zoom in" })),
  ];
}

function guide() {
  if (app.preview) return h("strong", `Showing a plan that is not yet accepted: ${app.preview.choice.label}.`);
  if (app.tab === "plan") return `Click a place to make it a ${wishing() ? "wish" : "goal"}.`;
  if (app.tab !== "setup" && app.table.play && !app.table.play.takes_orders) return "No orders can be given just now. The Play tab says what comes next.";
  if (app.tab !== "setup" && app.unit && !app.table.game.arranged) return "Solid outline: open to it. Dashed: not sure. Point at any other hex to ask the rules.";
  if (app.tab !== "setup" && app.unit) return "Solid outline: one order. Dotted: several. Dashed: not sure. Point anywhere for the rule.";
  if (app.tab !== "setup") return "Drag a counter, or click it and then a place.";
  if (app.joining) return `Now click the place to join to ${app.joining}.`;
  return app.tool === null ? "Counters are moved here with no order and at no cost." : "Click on the map. Esc puts the tool down.";
}
