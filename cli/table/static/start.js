// The first screen: a file of the folder, a new game, or an example.

import { button, h, hint, section } from "./dom.js";
import { get } from "./server.js";
import { app, change, derived, set } from "./state.js";

let visits = 0;

export function choose() {
  visits += 1;
  set({ choosing: true, menu: null });
}

export async function open(request) {
  if (await change(request)) set({ choosing: false, dialog: null, tab: app.table.play ? "play" : "orders", unit: null, place: null, tool: null });
}

export function startView() {
  const found = derived("start", visits, () => get("start"), true);
  if (!found) return hint("Looking through the folder…");
  const { folder, files, games, examples } = found;
  const item = (title, about, request) => button([h("strong", title), about && h("small", about)], () => open(request), { class: "offer" });
  const gameView = ({ name, title, practice }) => h("div.game", { role: "group", "aria-label": title },
    h("h3", title),
    item("My own copy", "The rulebook's setup. You enter the map and counters as they are needed.", { do: "new", name }),
    practice && item("The practice set", "Ready to play, on an invented map with invented counters.", { do: "practice", name }));
  return [
    section("New game", games.map(gameView)),
    section("Your files", hint(`In ${folder}`), files.length ? files.map((name) => item(name, null, { do: "open", name })) : hint("There are none yet. Save puts them here.")),
    section("Examples", Object.entries(examples).map(([name, about]) => item(name.replace(/\.\w+$/, ""), about, { do: "example", name }))),
  ];
}
