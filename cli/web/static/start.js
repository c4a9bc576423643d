// The first screen: a file of the folder, a new game, or an example.

import { button, h, hint } from "./dom.js";
import { get } from "./server.js";
import { app, change, derived, set } from "./state.js";

let visits = 0;

export function choose() {
  visits += 1;
  set({ choosing: true, menu: null });
}

export async function open(request) {
  const opened = await change(request);
  if (opened) set({ choosing: false, dialog: null, tab: app.table.play ? "play" : "orders", unit: null, place: null, tool: null });
  return opened;
}

export function startView() {
  const found = derived("start", visits, () => get("start"), true);
  if (!found) return hint("Looking through the folder…");
  const { folder, files, games, own_examples: ownExamples } = found;
  const item = (title, about, request) => button([h("strong", title), about && h("small", about)], () => open(request), { class: "offer" });
  const exampleItems = (examples) => Object.entries(examples).map(([file, about]) => item(file.replace(/\.\w+$/, ""), about, { do: "example", name: file }));
  const gameView = ({ name, title, displayed, starts, examples }) => h("section", { key: name, role: "group", "aria-label": title },
    h("h2", title),
    !displayed && hint("This game has no display, so it cannot be opened here. Use the commands check and plan."),
    displayed && starts && [
      item("My own copy", "A new game, from all that you have entered in this folder. You add the rest as it is needed.", { do: "new", name }),
      item("The practice set", "A new game, on an invented map with invented counters and tables.", { do: "new", name, practice: true })],
    displayed && Object.keys(examples).length > 0 && [
      h("h3", "Examples"),
      exampleItems(examples)]);
  return [
    h("section.files", { key: "files" },
      h("h2", "Your files"),
      hint(files.length ? `In ${folder}` : `There are none yet in ${folder}. Save puts them there.`),
      h("div", files.map((name) => item(name, null, { do: "open", name })))),
    games.map(gameView),
    h("section", { key: "own" },
      h("h2", "A game of your own"),
      item("A small game to change", "Its map, counters and rules are all in the one file.", { do: "own_game" }),
      exampleItems(ownExamples)),
  ];
}
