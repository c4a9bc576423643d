// What is said of a plan: how far it is proved, how it compares with the others, and what holds it back.

import { button, folded, h, hint, section, table } from "./dom.js";
import { firstFew, report, worded } from "./parts.js";
import { capital, figure, percent } from "./words.js";

const STATUS = { optimal: "proved", feasible: "not proved" };

export const wasFound = ({ status }) => status in STATUS;

/** How a best turn is expected to end, what each wish costs, and the plan behind the orders. */
export function briefing({ wishes }, plan, buttons) {
  const [{ text }, ...rest] = plan.expected;
  return [
    h("section", { key: "headline" }, h("h2", text), rest.map((line) => hint(line.text))),
    wishes.length > 0 && h("section.wishes", { key: "wishes" }, report(wishes)),
    buttons,
    plan.briefing.length > 0 && h("section.briefing", { key: "briefing" }, report(plan.briefing)),
  ];
}

export function headline(answer, cancelled) {
  const { status, horizons } = answer;
  const soonest = horizons?.findIndex((one) => one.np_spent != null) ?? -1;
  const stopped = cancelled && " You stopped the search.";
  if (soonest < 0) {
    return h("section", { key: "headline" }, h("h2", status === "optimal" ? "Optimal plan" : "Best plan so far"), hint(worded(proof(answer)), stopped));
  }
  const sooner = horizons.slice(0, soonest).every((one) => one.status === "impossible") ? "It cannot be done sooner." : "It is not proved that this is the soonest.";
  return h("section", { key: "headline" }, h("h2", `Every goal is met in turn ${horizons[soonest].turn}`), hint(sooner, stopped));
}

function proof({ status, objective, bound, gamble }) {
  if (gamble?.best_without) return `Proved best, among plans that need no die roll, for ${objective}.`;
  if (status === "optimal") return `Proved best for ${objective}.`;
  const most = bound == null ? "" : `: no plan scores over ${figure(Math.ceil(bound * 100) / 100)}`;
  return `It is legal, but not proved best${most}. The score is ${objective}.`;
}

/** A column for each plan. With `show`, pressing its name puts it on the map. */
export function comparison({ choices, currency, horizons, best_turn: bestTurn }, shown, show) {
  const isShown = (one) => one.label === shown?.label;
  const row = (title, cell) => h("tr", h("th", { scope: "row" }, title), choices.map((one) => h("td", { class: isShown(one) && "shown" }, cell(one))));
  const name = (one) => one.label.replace("Alternative", "Alt.");
  const names = choices.map((one) => (show ? button(name(one), () => show(one), { "aria-pressed": isShown(one), "aria-label": one.label }) : name(one)));
  const rows = [
    !horizons && row(bestTurn ? `Expected final ${currency}` : "Score", (one) => h("strong", bestTurn ? one.outlook.final.toFixed(1) : figure(one.score))),
    row(`${currency} spent`, (one) => figure(one.np_spent)),
    row("Orders", (one) => one.orders.length),
    bestTurn && row("Battles", (one) => one.fights.length),
    bestTurn && row(`Risk (cap ${percent(bestTurn.risk_cap)})`, (one) => percent(one.risk)),
    ...choices[0].goals.map((goal, at) => row(goal.text, (one) => (!goal.needed ? figure(one.goals[at].achieved) : one.goals[at].met ? "✓ met" : "missed"))),
    choices.some((one) => one.status === "feasible" && one.stance !== "nothing") &&
      row("Best of its kind", (one) => one.stance !== "nothing" && STATUS[one.proved_for_stance ? "optimal" : one.status]),
  ];
  return h("div.compared", { key: "comparison" }, table(["", ...names], rows.filter(Boolean), { class: "comparison" }));
}

/** What a turn's worth is made of, beside that of doing nothing. */
export function worth({ best_turn: bestTurn, choices, currency }, plan) {
  if (!plan?.parts) return null;
  const plans = [plan, ...choices.filter((one) => one.stance === "nothing" && one.label !== plan.label)];
  const rows = Object.entries(bestTurn.parts).map(([part, meaning]) => [
    h("div", capital(part), bestTurn.weights[part] !== 1 && `, counted ${figure(bestTurn.weights[part])} times`, h("small", meaning)),
    ...plans.map((one) => figure(one.parts[part])),
  ]);
  return folded(`Where the ${currency} come from`, table(["On average", ...plans.map((one) => one.label)], rows, { class: "loads worth" }));
}

const ordersOf = ({ phases }) => phases.flatMap(({ steps, turn }) => steps.map(({ text }) => (turn ? `Turn ${turn}: ${text}` : text)));

/** The texts that are left when each of the others is taken out once. */
function without(texts, others) {
  const left = [...texts];
  for (const text of others) if (left.includes(text)) left.splice(left.indexOf(text), 1);
  return left;
}

/** The orders that a plan has and the best one lacks, and the other way round. */
export function difference(plan, best) {
  const [own, others] = [plan, best].map(ordersOf);
  const lines = (label, texts) => texts.map((text) => h("p", h("strong", { class: label.toLowerCase() }, `${label}: `), text));
  const [added, dropped] = [lines("Adds", without(own, others)), lines("Drops", without(others, own))];
  if (!added.length && !dropped.length) return hint("It has the same orders.");
  return h("div.difference", h("div", firstFew(added, (some) => some)), h("div", firstFew(dropped, (some) => some)));
}

export function differences({ choices: [best, ...others], best_turn: bestTurn }) {
  const views = others.filter((one) => one.stance !== "nothing").map((one) => [h("h3", one.label), difference(one, best)]);
  return views.length > 0 && (bestTurn ? folded : section)(`How the others differ from ${best.label}`, views);
}

export function waits({ horizons, currency }) {
  const cost = ({ status, np_spent: spent }) =>
    (spent == null ? (status === "impossible" ? "impossible" : "none found") : `${figure(spent)} ${currency}${status === "optimal" ? "" : ", or perhaps less"}`);
  return horizons && section("The least cost of meeting every goal", table([], horizons.map((one) => [`In turn ${one.turn}`, cost(one)]), { class: "loads" }));
}

export function bottlenecks({ bottlenecks: found, currency }) {
  if (!found) return null;
  const gains = found.gains.map(({ what, place, rule, gain }) => [`1 ${what}${place ? ` in ${place}` : ""} (${rule})`, `+${figure(gain)}`]);
  return section("What one more would gain",
    table([], gains, { class: "loads" }),
    hint(found.complete ? `One more of any ${gains.length ? "other " : ""}limit gains nothing.` : "Not every limit was tried."),
    found.budgets.length > 0 && table(["Budget", "Best score"], found.budgets.map((one) => [`${figure(one.budget)} ${currency}`, figure(one.score)]), { class: "loads" }));
}

export function otherRulings({ other_rulings: found }, asked) {
  const lines = found.map(({ ruling, choice, effect }) => h("p", `With ${ruling}: ${choice}, ${effect.replace(/\.$/, "")}.`));
  return (lines.length > 0 || asked) && (asked ? section : folded)("Under another ruling", lines.length ? lines : hint("No other ruling was found to change the score."));
}
