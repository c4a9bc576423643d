// The bar along the top, the banners under it, and the dialogs that they open.

import { copyDialog, openCopy } from "./copy.js";
import { button, form, h, labelled } from "./dom.js";
import { download } from "./downloads.js";
import { moveDrafts, openDrafts } from "./drafts.js";
import { accept } from "./plan.js";
import { banner, fateOfChanges, recoveryBanners } from "./recovery.js";
import { choose, open } from "./start.js";
import { app, change, set, tell } from "./state.js";

const close = () => set({ dialog: null });
const askForName = () => set({ dialog: { name: "save" }, message: null });

/** A plan that is only on the map would not be in the file, so the player is asked about it first. */
const withThePlanSettled = (proceed) => (app.preview ? set({ dialog: { name: "plan", proceed } }) : proceed());
const saveAs = () => withThePlanSettled(askForName);

export function save() {
  if (app.table.play) return tell("A game is recorded after every step.");
  return withThePlanSettled(app.table.written ? write : askForName);
}

async function write(name) {
  const before = app.table.name;
  if (!(await change({ do: "save", name }))) return;
  moveDrafts(before);
  close();
  tell(`Saved ${app.table.name}.${openDrafts().length ? " A rule or goal that you are still typing is not in it." : ""}`);
}

export function barView() {
  const { name, game, check, heading, unsaved, written, play, can_undo: canUndo, can_redo: canRedo } = app.table;
  const brand = h("h1", "Staffwork");
  if (!name) return brand;
  if (app.choosing) return [brand, h("span.spacer"), button(`Back to ${name}`, () => set({ choosing: false }))];
  const standing = play ? "recorded" : unsaved || !written ? "not saved" : "saved";
  return [
    brand,
    h("div.title", h("strong", `${game.title} – ${heading}`), h("small", `${name}, ${standing}`)),
    check.stand_ins && h("span.stand-in", { key: "stand-ins", title: check.stand_ins }, "* Invented stand-ins"),
    h("nav", { "aria-label": "File" },
      button("Undo", () => change({ do: "undo" }), { disabled: !canUndo }),
      button("Redo", () => change({ do: "redo" }), { disabled: !canRedo }),
      button(game.own ? "Tables" : "My copy", () => openCopy()),
      button("Open…", choose),
      !play && [button("Save", () => save(), { class: (unsaved || !written) && "primary" }), written && button("Save as…", saveAs)],
      button("Report", () => download("report.html"), { key: "report", title: "The map and the orders, to print" }),
      button("Map", () => download("map.svg"), { key: "map", title: "The map, as an SVG file" })),
  ];
}

export function bannersView() {
  const { outside, behind, witness, unsaved, play } = app.table;
  if (app.gone) return banner("bad", app.gone, fateOfChanges());
  if (app.choosing) return recoveryBanners();
  const reload = button(unsaved ? "Reload, and lose my changes" : "Reload", () => change({ do: "reload" }));
  return [
    recoveryBanners(),
    !app.dialog && app.table.copy?.notes.map((note) => banner("", note)),
    outside?.length > 0 && banner("bad", `${outside.join(" and ")} was changed outside this page, and will not be written over.`, reload, !play && button("Save mine under another name", saveAs)),
    witness && behind && banner("", "This is a witness from the audit. Unless it starts from your own position, its counters and places may be invented.", button(`Back to ${behind}`, () => change({ do: "back" }))),
  ];
}

export function dialogView() {
  const { name, text, request, proceed } = app.dialog;
  const trouble = app.message?.bad && h("p.trouble", { key: "trouble", role: "alert" }, app.message.text);
  if (name === "tables") return [copyDialog(), trouble];
  const cancel = button("Cancel", close);
  if (name === "plan") {
    return [h("p", "The plan on the map is not yet accepted, so its orders are not in the file."), trouble, h("div.chips",
      button("Accept it and save", async () => (await accept(app.preview.choice)) && proceed(), { class: "primary" }),
      button("Save without it", () => proceed()),
      cancel)];
  }
  if (name === "discard") return [h("p", text), h("div.chips", cancel, button("Discard them", () => open({ ...request, discard: true })))];
  const file = app.table.name.split("/").at(-1);
  const submit = (values) => write(/\.\w+$/.test(values.name) ? values.name : `${values.name}.yaml`);
  return form(submit, { key: "save" },
    h("h2", "Save"),
    labelled("File name", h("input", { name: "name", required: true, value: app.dialog.typed ?? file, oninput: (event) => (app.dialog.typed = event.target.value) })),
    trouble,
    h("div.chips", { key: "buttons" }, h("button.primary", "Save"), cancel));
}
