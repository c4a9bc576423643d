// What a click, a drag or a key on the map means, which depends on the open tab.

import { $, h, patch } from "./dom.js";
import { addGoal } from "./goals.js";
import { placeNamed, step, svg, unitsOf, zoomBy } from "./map.js";
import { aim, choices, offersAt, ordersFrom, prospects, takeBack } from "./offers.js";
import { answerWith } from "./play.js";
import { ARRANGE, arrange, useTool } from "./setup.js";
import { app, change, complain, set, unitNamed } from "./state.js";

const SLOP = 6;

let gesture = null;
let pointedAt = null;
let linger;

const placeOf = (element) => element?.closest?.(".place")?.dataset.place;
const under = (event) => document.elementsFromPoint(event.clientX, event.clientY).find((one) => one.closest(".place"));
const whereIs = (unit) => unitNamed(unit)?.place;
const tooling = () => app.tab === "setup" && app.tool !== null;

export function listen() {
  const map = $("map");
  map.onpointerdown = press;
  map.onmousedown = (event) => gesture && (gesture.again = event.detail > 1);
  map.onpointermove = (event) => (gesture ? drag(event) : hover(event.target, event));
  map.onpointerup = release;
  map.onpointercancel = end;
  map.onpointerleave = () => gesture || hover(null);
  map.addEventListener("focusin", ({ target }) => !gesture && target.matches(":focus-visible") && hover(target, beside(target)));
  map.addEventListener("focusout", () => hover(null));
  map.onkeydown = (event) => {
    const place = placeOf(event.target);
    if (place && ["Enter", " "].includes(event.key)) pointAt(place, beside(event.target));
    else if (!place || !step(event.target, event.key)) return;
    event.preventDefault();
  };
  map.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 150), event);
  }, { passive: false });
}

function beside(element) {
  const { right, top } = element.getBoundingClientRect();
  return { x: right - 10, y: top + 10 };
}

function press(event) {
  if (event.button || !event.isPrimary || event.target === $("map")) return;
  const pressed = !tooling() && !app.preview && app.tab !== "plan" ? event.target.closest("[data-units]") : null;
  const counter = pressed && app.tab === "setup" && unitNamed(unitsOf(pressed)[0])?.nameless ? null : pressed;
  const names = counter ? unitsOf(counter) : [];
  const unit = names.includes(app.unit) ? app.unit : names[0];
  const place = placeOf(event.target) ?? placeOf(under(event));
  gesture = { from: event, last: event, counter, unit, place, painted: new Set(place ? [place] : []) };
  $("map").setPointerCapture(event.pointerId);
}

function drag(event) {
  const { from, last, unit, counter } = gesture;
  if (!gesture.moved && Math.hypot(event.x - from.x, event.y - from.y) < SLOP) return;
  if (!gesture.moved && unit) set({ unit, place: null, menu: null });
  Object.assign(gesture, { moved: true, last: event });
  const carried = counter ?? (app.tool === ARRANGE && tooling() ? placeNamed(gesture.place) : null);
  if (carried) {
    carry(carried, event);
    if (unit) hover(under(event), event);
  } else if (tooling() && gesture.place) {
    const place = under(event)?.closest(".place");
    if (place) gesture.painted.add(place.dataset.place);
    if (!app.table.game.tools[app.tool].pair || !app.table.game.arranged) place?.classList.add("picked");
  } else {
    $("map").scrollBy(last.x - event.x, last.y - event.y);
  }
}

/** A copy follows the pointer, above everything else. */
function carry(element, event) {
  if (!gesture.copy) {
    gesture.start = svg().getScreenCTM().inverse().multiply(element.getScreenCTM());
    gesture.copy = svg().appendChild(element.cloneNode(true));
    gesture.copy.classList.add("carried");
  }
  const { a: scale, e: x, f: y } = gesture.start;
  const [dx, dy] = shift(gesture.from, event);
  gesture.copy.setAttribute("transform", `translate(${x + dx} ${y + dy}) scale(${scale})`);
}

/** In the picture's units. */
const shift = (from, to) => [to.x - from.x, to.y - from.y].map((pixels) => pixels / svg().getScreenCTM().a);

function end() {
  gesture?.copy?.remove();
  gesture = null;
  hover(null);
}

function release(event) {
  if (!gesture) return;
  const { from, moved, unit, place, painted, counter, again } = gesture;
  end();
  const target = moved ? placeOf(under(event)) : place;
  if (moved && unit) return target && target !== place && send(unit, target, event);
  if (moved && tooling() && place) {
    if (app.tool === ARRANGE) return arrange(place, shift(from, event));
    return useTool(app.table.game.tools[app.tool].pair && app.table.game.arranged ? [place, target ?? place] : [...painted]);
  }
  if (moved || again) return;
  if (unit && app.tab === "play" && answerWith(place)) return;
  // A counter hides most of its hex, so a click there means the hex if the picked unit is bound for it.
  const covers = counter?.closest(".hex") && app.unit && (app.tab === "setup" || prospects()?.has(place));
  // On a card there is room to miss the counters, so the player is asked which was meant.
  const bound = unit && app.unit && !covers && place !== whereIs(app.unit) && prospects()?.has(place) && !app.table.reserves.includes(place);
  if (bound) offerOrPick(place, unit, event).catch(complain);
  else if (unit && (!covers || unit === app.unit)) set({ unit: unit === app.unit ? null : unit, place: null, menu: null });
  else if (place) pointAt(place, event);
  else set({ unit: null, place: null, menu: null });
}

async function offerOrPick(place, instead, { x, y }) {
  const { unit } = app;
  set({ menu: { at: { x, y }, unit, place, instead, offers: await offersAt(unit, place) } });
}

function pointAt(place, at) {
  if (tooling()) return app.tool !== ARRANGE && useTool([place]);
  if (app.tab === "play" && answerWith(place)) return;
  if (app.tab === "plan") return app.preview || addGoal(place);
  if (app.unit && place !== whereIs(app.unit)) return send(app.unit, place, at);
  set({ place: place === app.place ? null : place, unit: null, menu: null });
}

async function send(unit, place, { x, y }) {
  const reserve = app.table.reserves.includes(place);
  if (app.tab !== "setup" && reserve && ordersFrom(unit, place).length) return takeBack(unit, place);
  if (app.tab !== "setup") return reserve ? set({ unit: null, place }) : aim(unit, place, { x, y }).catch(complain);
  const outOfPlay = reserve && place !== app.table.game.eliminated;
  if (await change({ do: "stand", unit, place: outOfPlay ? null : place })) set({ unit: null });
}

/** Say what is under the pointer; or, with a counter picked, what the rules say of sending it there. */
function hover(element, at) {
  const place = placeOf(element);
  const aiming = place && prospects() && place !== whereIs(app.unit) && !app.table.reserves.includes(place);
  const subject = aiming ? element.closest(".place") : element?.closest("g[aria-label]");
  if (subject === pointedAt) return;
  pointedAt = subject;
  clearTimeout(linger);
  $("tip").hidden = true;
  if (!subject) return;
  const { unit } = app;
  linger = setTimeout(async () => {
    const offers = aiming && (await offersAt(unit, place).catch(() => null));
    if (subject !== pointedAt || !subject.isConnected || app.menu || (aiming && unit !== app.unit)) return;
    patch($("tip"), offers ? choices({ unit, place, offers }, true) : h("p", subject.getAttribute("aria-label")));
    float($("tip"), at);
  }, aiming ? 90 : 450);
}

/** Show something beside a point of the screen, and within the window. */
export function float(element, { x, y }) {
  element.hidden = false;
  const { offsetWidth: width, offsetHeight: height } = element;
  element.style.left = `${Math.max(4, x + width + 24 > innerWidth ? x - width - 16 : x + 16)}px`;
  element.style.top = `${Math.max(4, Math.min(y + 16, innerHeight - height - 8))}px`;
}
