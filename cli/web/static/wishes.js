// The wishes that are laid over the best turn, and the choice between them and plain goals.

import { button, form, h, tick } from "./dom.js";
import { app, change, set } from "./state.js";
import { capital } from "./words.js";

/** What the player has ticked, for one file. */
let ticked = {};

const wishes = () => app.table.wishes.map((one) => one.written);

/** Whether a click adds a wish. In a game it does, unless the player says otherwise. */
export function wishing() {
  const { game, goals, play, name } = app.table;
  if (!game.has_best_turn || goals.length > 0) return false;
  return app.table.wishes.length > 0 || (ticked.name === name ? ticked.on : Boolean(play));
}

export const setWishes = (edit, pinned = false) => change(() => ({ do: "wishes", wishes: edit(structuredClone(wishes())) }), pinned);

/** The goals become wishes, or the other way round. */
async function choose(on) {
  const { goals, name } = app.table;
  const moved = on ? { wishes: goals.map(({ worth, ...goal }) => goal), goals: [] } : { wishes: [], goals: app.table.wishes.map((one) => one.goal) };
  if (goals.length + wishes().length > 0 && !(await change({ do: "wishes", ...moved }))) return;
  ticked = { name, on };
  set();
}

export function wishingTick() {
  const allAreGoals = app.table.wishes.every((one) => one.goal);
  return app.table.game.has_best_turn && allAreGoals && tick("Lay them over the best turn, as wishes", wishing(), choose);
}

export function wishTyper() {
  const add = ({ wish }) => setWishes((all) => [...all, wish]);
  return form(add, { key: `wish ${app.table.wishes.length}`, "aria-label": "Type a wish" },
    h("div.chips", h("input", { name: "wish", required: true, size: 30, placeholder: "keep the Rangers out of Kabul", "aria-label": "Wish" }), h("button", "Add")));
}

/** One that has no form to tune it in. */
export function plainWishView({ text }, at) {
  const remove = () => setWishes((all) => all.toSpliced(at, 1), true);
  return h("li", { "aria-label": text }, h("div", h("strong", capital(text)), button("×", remove, { class: "quiet", "aria-label": `Remove wish ${at + 1}` })));
}
