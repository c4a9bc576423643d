// The Set up tab: the position, and the player's own copy of the map and the counters.

import { afterAdvance } from "./advance.js";
import { cellsView } from "./cells.js";
import { openCopy, whereFactsGo } from "./copy.js";
import { button, folded, form, h, hint, section } from "./dom.js";
import { svg } from "./map.js";
import { violations } from "./orders.js";
import { needsView } from "./parts.js";
import { counterList, pickedView } from "./picked.js";
import { get } from "./server.js";
import { app, change, derived, set, tell } from "./state.js";

export const ARRANGE = "arrange";

export function setupTab() {
  const { unit, place, edition, table } = app;
  const general = derived("forms", edition, () => get("forms"), true) ?? [];
  const own = (unit || place) && derived(`forms of ${unit} ${place}`, edition, () => get("forms", { unit, place }), true);
  const takeOff = () => change({ do: "stand", unit, place: null });
  return [
    counterList(),
    pickedView(
      unit && hint("Click where it stands. ", button("Take it off the map", takeOff, { class: "link" })),
      (own || []).map(({ title, cells }) => h("div", { key: title }, h("h3", title), cellsView(cells)))),
    violations(),
    afterAdvance(),
    needsView(table.needs, "Look these up"),
    section("Mark the map", tools()),
    section("Your copy of the game",
      h("div.chips", button("Counters and tables…", () => openCopy())),
      whereFactsGo(),
      general.map(({ title, cells }) => folded(title, cellsView(cells)))),
  ];
}

function tools() {
  const { tools: all, arranged } = app.table.game;
  const toolButton = (label, tool) =>
    button(label, () => set({ tool: app.tool === tool ? null : tool, joining: null, unit: null, place: null }), { "aria-pressed": app.tool === tool });
  const groups = [...Map.groupBy(all.map((tool, at) => ({ ...tool, at })), (tool) => tool.group)];
  const row = (title, buttons) => h("div.tools", { role: "group", "aria-label": title }, h("span", title), h("div.chips", buttons));
  const typedIn = ({ hexes }) => (app.tool === null ? tell("Pick a tool first.") : useTool(hexes.split(/[\s,]+/).filter(Boolean)));
  return [
    groups.map(([title, those]) => row(title, those.map(({ label, at }) => toolButton(label, at)))),
    arranged
      ? row("Layout", toolButton("drag a place", ARRANGE))
      : form(typedIn, { class: "chips" }, h("input", { name: "hexes", required: true, placeholder: "0212, or 2201-2605", "aria-label": "Hexes by number" }), h("button", "Mark these")),
  ];
}

/** A tool that joins two places waits for the second. */
export function useTool(pointed) {
  const { tool, joining } = app;
  const places = [...new Set(joining ? [joining, pointed.at(-1)] : pointed)];
  const waiting = app.table.game.tools[tool].pair && places.length < 2;
  set({ joining: waiting && !joining ? places[0] : null });
  return waiting || change({ do: "tool", tool, places });
}

/** Where the layout was worked out, all of it is kept, so that the other places stay still. */
export function arrange(place, [dx, dy]) {
  const { scale, points, given } = JSON.parse(svg().dataset.layout);
  if (!Object.hasOwn(points, place)) return;
  const loose = Object.entries(points).filter(([name]) => !given.includes(name));
  const [east, north] = points[place];
  change({ do: "arrange", points: { ...Object.fromEntries(loose), [place]: [east + dx / scale, north - dy / scale] } });
}
