// Drawing the page from its state, and the keys that work everywhere.

import { bannersView, barView, dialogView, save } from "./bar.js";
import { $, button, h, patch } from "./dom.js";
import { drawMap, placeNamed, resize } from "./map.js";
import { oddsTab } from "./odds.js";
import { choices } from "./offers.js";
import { ordersTab, verdictView } from "./orders.js";
import { needsView } from "./parts.js";
import { fillCounterList, pickUnit } from "./picked.js";
import { acceptedView, planTab, resumePlan, showChoice } from "./plan.js";
import { playTab } from "./play.js";
import { float, listen } from "./pointing.js";
import { rulesTab } from "./rules.js";
import { setupTab } from "./setup.js";
import { startView } from "./start.js";
import { app, change, drawWith, pulse, refresh, set, showsAfter } from "./state.js";

const TABS = {
  orders: ["Orders", ordersTab],
  plan: ["Plan", planTab],
  odds: ["Odds", oddsTab, (game) => game.odds || game.table_odds],
  play: ["Play", playTab, (game) => game.plays],
  setup: ["Set up", setupTab],
  rules: ["Rules", rulesTab],
};
const WITH_REASONS = ["orders", "plan", "play"];
const PULSE = 2000;

let drawing = false;
let openMenu = null;

function render() {
  if (!app.table || drawing) return;
  drawing = true;
  try {
    const choosing = app.choosing || !app.table.name;
    $("start").hidden = !choosing;
    $("table").hidden = choosing;
    document.title = choosing ? "Staffwork" : `${app.table.unsaved ? "• " : ""}${app.table.name} – Staffwork`;
    patch($("bar"), barView());
    patch($("banners"), bannersView());
    patch($("start"), choosing && startView());
    if (!choosing) {
      drawMap();
      patch($("panel"), verdictView(), tabs(), h("div.tab", { key: app.tab, role: "tabpanel" }, needsView(app.asked, "Look these up, then try again"), WITH_REASONS.includes(app.tab) && acceptedView(), TABS[app.tab][1]()));
      fillCounterList();
    }
    drawMenu();
    drawDialog();
    const close = button("×", () => set({ message: null }), { class: "quiet", "aria-label": "Close" });
    patch($("toast"), app.message && !app.dialog && h("div", { class: app.message.bad && "bad" }, h("p", app.message.text), close));
  } finally {
    drawing = false;
  }
}

function tabs() {
  const open = Object.entries(TABS).filter(([, [, , has]]) => !has || has(app.table.game));
  return h("div.tabs", { key: "tabs", role: "tablist" },
    open.map(([tab, [label]]) => button(label, () => showTab(tab), { role: "tab", "aria-selected": tab === app.tab })));
}

function showTab(tab) {
  const before = showsAfter();
  set({ tab, preview: null, menu: null, tool: null, joining: null, ...(tab === "plan" && { unit: null, place: null }) });
  if (showsAfter() !== before) refresh();
  const [best] = (tab === "plan" && app.jobs.plan?.answer?.choices) || [];
  if (best) showChoice(best);
}

function drawMenu() {
  const { menu } = app;
  const hadFocus = $("menu").contains(document.activeElement);
  const close = button("×", () => set({ menu: null }), { class: "quiet", "aria-label": "Close" });
  patch($("menu"), menu && [h("h2", `${menu.unit} to ${menu.place}`, close), choices(menu), menu.instead && button(`Pick ${menu.instead} instead`, () => pickUnit(menu.instead), { class: "link" })]);
  $("menu").hidden = !menu;
  if (menu) {
    $("tip").hidden = true;
    float($("menu"), menu.at);
  }
  if (menu && menu !== openMenu) ($("menu").querySelector(".offer") ?? $("menu").querySelector("button")).focus();
  if (!menu && hadFocus) placeNamed(openMenu.place)?.focus({ preventScroll: true });
  openMenu = menu;
}

function drawDialog() {
  const dialog = $("dialog");
  dialog.className = app.dialog?.name ?? "";
  patch(dialog, app.dialog && dialogView());
  if (app.dialog && !dialog.open) dialog.showModal();
  if (!app.dialog && dialog.open) dialog.close();
}

function press(event) {
  if (!app.table?.name || app.choosing) return;
  if (event.key === "Escape" && !app.dialog) {
    return set(app.menu ? { menu: null } : { unit: null, place: null, tool: null, joining: null, message: null });
  }
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (key === "s") {
    document.activeElement.blur();
    save();
  } else if (["z", "y"].includes(key) && !event.target.matches("input:not([type=checkbox]), textarea")) {
    change({ do: key === "y" || event.shiftKey ? "redo" : "undo" });
  } else return;
  event.preventDefault();
}

/** A double click presses a button once, and never one that has come up in its place. */
function ignoreSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("button") || event.target.closest(".dice, .zoom, #bar, .turns")) return;
  event.preventDefault();
  event.stopPropagation();
}

drawWith(render);
listen();
document.addEventListener("keydown", press);
document.addEventListener("click", ignoreSecondClick, true);
$("dialog").onclose = () => app.dialog && !$("dialog").open && set({ dialog: null, message: null });
new ResizeObserver(() => resize()).observe($("board"));
await refresh();
setInterval(() => document.hidden || pulse(), PULSE);
resumePlan();
