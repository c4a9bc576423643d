// The Play tab: the sequence of play, a phase or a question at a time.

import { button, folded, form, h, hint, section, tick } from "./dom.js";
import { caveats, ledger, withdraw } from "./parts.js";
import { counterList, openOrders, pickedView } from "./picked.js";
import { plan } from "./plan.js";
import { app, change } from "./state.js";

const FACES = [1, 2, 3, 4, 5, 6];

const answer = (given) => change({ do: "answer", given });

export function playTab() {
  const { play, arrows, behind } = app.table;
  if (!play) return invitation();
  return [
    h("section.question", { key: "question" }, h("h2", play.phase === "Setup" ? "Setup" : `Turn ${play.turn}: ${play.phase}`), questionView(play)),
    play.takes_orders && [counterList(), pickedView(openOrders())],
    arrows.length > 0 && section("Pending orders", ledger(app.table, withdraw)),
    play.question && tick(`Always take the suggestion for ${play.routine_choices}`, play.choices !== "ask", (on) => change({ do: "choices", how: on ? "suggested" : "ask" })),
    story(play),
    behind && button(`Leave the game, and go back to ${behind}`, () => change({ do: "back" }), { class: "link", key: "back" }),
    caveats(play),
  ];
}

/** Where the question is of places, pointing at one answers it. Tells whether it was. */
export function answerWith(place) {
  const offered = [...document.querySelectorAll(".question button[value]")].find((one) => one.value === place);
  offered?.click();
  const asked = document.querySelector(".question form");
  const box = [...(asked?.elements ?? [])].find((one) => one.type === "checkbox" && one.name === place);
  if (box) box.checked = !box.checked;
  const placing = asked && app.table.play.question.kind === "place";
  if (placing) asked.given.value = [asked.given.value, place].filter(Boolean).join(", ");
  return Boolean(offered || box || placing);
}

function invitation() {
  return section("Play from this position",
    h("p", "Staffwork takes the game through the sequence of play: it carries out your orders, runs the enemy and keeps the score."),
    hint("The game is recorded in a file of its own after every step. This scenario stays as it is."),
    h("div.chips",
      button("Play with my own dice", () => change({ do: "play", ask: true }), { class: "primary" }),
      button("Play, and roll for me", () => change({ do: "play", ask: false }))));
}

function questionView({ question, phase, result, np, takes_orders: takesOrders }) {
  if (!question) return h("p", h("strong", `The game is over: ${result}, with ${np} ${app.table.check.currency}.`));
  const text = question.text && h("p", { key: "text" }, question.text);
  if (question.kind !== "go" && question.takes_corrections) {
    return [text, h("div.chips", { key: "done" }, button("Done: go on", () => answer(null), { class: "primary" })), hint("Enter what changes under Set up.")];
  }
  if (question.kind !== "go") {
    const rest = `Answer for me to the end of the ${phase === "Setup" ? "setup" : "turn"}`;
    const hurry = button(rest, () => change({ do: "finish turn", ask: false }), { class: "link", key: "hurry" });
    return [text, (question.kind === "choose" ? choice : chance)(question), hurry];
  }
  return [
    text,
    h("div.chips", { key: "go" },
      button(`Play: ${phase}`, () => answer(null), { class: "primary" }),
      button("On to the next turn", () => change({ do: "finish turn" })),
      takesOrders && button("Plan from here", plan)),
    hint("Dice, events and slips that the page does not know of are corrected under Set up."),
  ];
}

function choice({ text, options, details, suggested, count, least, in_order: inOrder }) {
  const named = (one, at) => (details[at] ? `${one} (${details[at]})` : one);
  if (inOrder || (least === 1 && count === 1)) {
    const pick = (one, at) => button(named(one, at), () => answer([one]), { value: one, class: one === suggested[0] && "primary" });
    const all = inOrder && button("All, in this order", () => answer(suggested));
    return [h("div.chips", { key: `one of ${text}` }, options.map(pick), all), hint(`The suggestion is ${suggested[0]}.`)];
  }
  const boxes = options.map((one, at) => h("label.tick", h("input", { type: "checkbox", name: one }), named(one, at)));
  for (const { firstChild: box } of boxes) box.defaultChecked = suggested.includes(box.name);
  const many = least === count ? `Tick ${count}.` : `Up to ${count}.`;
  return form((ticked) => answer(options.filter((one) => one in ticked)), { key: text },
    h("div.options", boxes), hint(`${many} ${suggested.length ? "The ticks are a suggestion." : "The suggestion is none."}`), h("button.primary", "Choose"));
}

function chance({ kind, count }) {
  const [verb, how] = app.table.play.chances[kind];
  const leave = `${verb[0].toUpperCase()}${verb.slice(1)} for me`;
  const placeholder = how || (kind === "roll" ? "As in 3 5 1" : "Places, with commas");
  const submit = async ({ given }, element) => (await answer(given)) && element.reset();
  const press = (face) => ({ target: { form: element } }) => {
    element.given.value = `${element.given.value} ${face}`.trim();
    if (element.given.value.replace(/\D/g, "").length === count) element.requestSubmit();
  };
  return form(submit, { key: kind },
    kind === "roll" && h("div.dice", FACES.map((face) => button(face, press(face), { "aria-label": `Die: ${face}` }))),
    h("div.chips",
      h("input", { name: "given", placeholder, required: true, "aria-label": "What came up" }),
      h("button.primary", "Enter"),
      button(leave, () => answer(null))));
}

/** Turns before the last are folded away while the game goes on. */
function story({ news, turn: now, result }) {
  const phasesOf = (lines) => [...Map.groupBy(lines, ({ turn, phase }) => (phase === "Setup" ? phase : `Turn ${turn}: ${phase}`))]
    .reverse()
    .map(([title, those]) => [h("h3", title), those.toReversed().map((line) => h("p", line.text))]);
  const turns = [...Map.groupBy(news, (line) => line.turn)].reverse();
  const told = turns.map(([turn, lines]) => (result || turn >= now - 1 ? phasesOf(lines) : folded(`Turn ${turn}`, phasesOf(lines))));
  return news.length > 0 && section("So far, latest first", h("div.story", told));
}

/** In the midst of a phase some battles may have been fought, and a position does not say which. */
export function untilAnswered(what) {
  const question = app.table.play?.question;
  return Boolean(question) && question.kind !== "go" && hint(`${what} between two phases. Answer the question under Play first.`);
}
