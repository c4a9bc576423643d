// The Plan tab: search, compare what is found, and accept one.

import { button, folded, h, hint, labelled, section, table, tick } from "./dom.js";
import { goalsView } from "./goals.js";
import { caveats, jobView, ledger, needsView, replaceOrders, report } from "./parts.js";
import { policyView } from "./policy.js";
import { post } from "./server.js";
import { app, ask, complain, forget, set, showsAfter, tell } from "./state.js";
import { counted, figure, percent } from "./words.js";

const STATUS = { optimal: "proved", feasible: "not proved" };

const options = { keep: true, alternatives: true, time_limit: 60 };
let optionsFor = null;

/** How far ahead to look belongs to one file. */
function renewOptions() {
  if (optionsFor !== app.table.name) Object.assign(options, { soonest: false, turns: 1 });
  optionsFor = app.table.name;
}

export function planTab() {
  renewOptions();
  const job = app.jobs.plan;
  if (job?.answer) return result(job);
  const number = (key) => h("input", { type: "number", min: 1, value: options[key], onchange: (event) => (options[key] = Number(event.target.value)) });
  const box = (text, key) => tick(text, options[key], (on) => (options[key] = on));
  return [
    goalsView(),
    app.table.goals.length > 0 && h("div", { key: "horizon" }, labelled("Turns to plan", number("turns")), box("Or meet every goal as soon as can be", "soonest")),
    folded("How to search",
      box("Keep the orders already given", "keep"),
      box("Find alternatives too", "alternatives"),
      labelled("Seconds at most", number("time_limit"))),
    h("div.go", { key: "go" }, jobView(job, "Searching"), (!job || job.done) && button("Plan", plan, { class: "primary big", key: "plan" })),
  ];
}

export async function plan() {
  set({ tab: "plan", unit: null, place: null });
  const [best] = (await ask({ task: "plan", ...options }))?.answer?.choices ?? [];
  if (best) await showChoice(best);
}

export async function showChoice(choice) {
  const { edition } = app;
  try {
    const picture = await post("preview", choice.orders, { after: showsAfter() });
    if (edition === app.edition && app.tab === "plan" && app.jobs.plan?.answer) set({ preview: { ...picture, choice } });
  } catch (error) {
    complain(error);
  }
}

function discard() {
  forget("plan");
  set({ preview: null });
}

async function accept({ orders }) {
  if (!(await replaceOrders(orders))) return;
  if (app.tab === "plan") set({ tab: app.table.play ? "play" : "orders" });
  tell(`Accepted: ${counted(orders.length, "order")}.`);
}

function result({ answer, needs, cancelled, question }) {
  const { choices, policy, status } = answer;
  const shown = app.preview?.choice;
  const found = status in STATUS;
  const back = button(found && !policy ? "Discard" : "Back to the goals", discard);
  const later = () => ((options.soonest = true), plan());
  return [
    found && h("section", { key: "headline" },
      h("h2", status === "optimal" ? "Optimal plan" : answer.best_turn ? "Best plan found" : "Best plan so far"),
      hint(proof(answer), cancelled && " You stopped the search.")),
    !found && h("section", { key: "why" }, whyNone(answer, cancelled)),
    status === "impossible" && !question.soonest && app.table.goals.length > 0 && button("Find how many turns it would take", later, { key: "later" }),
    policy && policyView(policy),
    choices.length > 0 && comparison(choices, answer),
    h("div.chips", { key: "decide" }, shown && button(`Accept: ${shown.label}`, () => accept(shown), { class: "primary big" }), back),
    shown?.dropped?.length > 0 && section("It drops", shown.dropped.map((order) => h("p", order))),
    answer.gamble && section(`With a die roll: score ${figure(answer.gamble.score)}`, answer.gamble.rolls.map((order) => h("p", order))),
    shown?.fights?.length > 0 && section("Battles", table(["", "Cleared", "Held"], shown.fights.map((one) => [one.place, percent(one.cleared), percent(one.held)]), { class: "loads" })),
    shown && section("Its orders", shown.orders.length ? ledger(app.preview) : hint("It gives none.")),
    needsView(needs, found ? "Look-ups that could improve it" : "Look-ups that could allow a plan"),
    folded("The full report", report(answer.report)),
    caveats(answer),
  ];
}

function whyNone({ conflict, needs, reasons }, cancelled) {
  if (conflict) return report(reasons);
  if (cancelled) return h("h2", "You stopped the search before it found a plan.");
  if (needs.length) return h("h2", "The known facts allow no plan, but missing ones might.");
  return [h("h2", "No plan was found, and none was ruled out."), hint("Allow more seconds under How to search.")];
}

function proof({ status, objective, bound, gamble, best_turn: bestTurn }) {
  if (gamble?.best_without) return `Proved best, among plans that need no die roll, for ${objective}.`;
  if (status === "optimal") return `Proved best for ${objective}.`;
  const most = bound == null ? "" : `: no plan scores over ${figure(Math.ceil(bound * 100) / 100)}`;
  return `It is legal, but not proved best${most}. The score is ${objective}.${bestTurn ? ` ${bestTurn.unproved}` : ""}`;
}

/** A column for each plan. Pressing its name puts it on the map. */
function comparison(choices, { currency, best_turn: bestTurn }) {
  const row = (title, cell) => h("tr", h("th", { scope: "row" }, title), choices.map((one) => h("td", { class: one === app.preview?.choice && "shown" }, cell(one))));
  const names = choices.map((one) => button(one.label.replace("Alternative", "Alt."), () => showChoice(one), { "aria-pressed": one === app.preview?.choice, "aria-label": one.label }));
  const rows = [
    row(bestTurn ? "Expected worth" : "Score", (one) => h("strong", figure(one.score))),
    row(`${currency} spent`, (one) => figure(one.np_spent)),
    row("Orders", (one) => one.orders.length),
    ...(bestTurn ? [row("Risk of catastrophe", (one) => percent(one.risk)), row("Battles", (one) => one.fights.length)] : []),
    ...choices[0].goals.map((goal, at) => row(goal.text, (one) => (!goal.needed ? figure(one.goals[at].achieved) : one.goals[at].met ? "✓ met" : "missed"))),
    ...(choices.some((one) => one.status === "feasible" && one.stance !== "nothing") ? [row("Best of its kind", (one) => one.stance !== "nothing" && STATUS[one.proved_for_stance ? "optimal" : one.status])] : []),
  ];
  return h("div", { key: "comparison" }, table(["", ...names], rows, { class: "comparison" }));
}
