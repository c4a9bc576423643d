// The Plan tab: search, compare what is found, ask about it, and accept one.

import { withoutCounters } from "./copy.js";
import { button, folded, h, hint, section } from "./dom.js";
import { goalsView } from "./goals.js";
import { caveats, jobView, ledger, needsView, replaceOrders, report } from "./parts.js";
import { options, optionsView } from "./plan_options.js";
import { bottlenecks, briefing, comparison, difference, differences, headline, otherRulings, waits, wasFound, worth } from "./plan_reasons.js";
import { untilAnswered } from "./play.js";
import { policyView } from "./policy.js";
import { diceView } from "./dice.js";
import { atRisk } from "./risks.js";
import { SECRET, post } from "./server.js";
import { app, ask, complain, forget, set, showsAfter, tell } from "./state.js";
import { counted, figure } from "./words.js";

const STORE = "plan";
const NO_EXTRAS = { alternatives: 0, stances: false, bottlenecks: false, other_rulings: false, why_not: "" };

/** The plan that was last accepted, with the answer that it came from. */
let accepted = null;

export function planTab() {
  const job = app.jobs.plan;
  if (job?.answer) return result(job);
  return untilAnswered("A plan is made") || [
    withoutCounters(),
    goalsView(),
    optionsView(),
    h("div.go", { key: "go" }, jobView(job, "Searching"), (!job || job.done) && button("Plan", plan, { class: "primary big", key: "plan" })),
  ];
}

export const plan = () => search({ ...options(), task: "plan" });

async function search(question, running) {
  forget("explain");
  set({ tab: "plan", unit: null, place: null, preview: null });
  const [best] = (await ask(question, running))?.answer?.choices ?? [];
  if (best) await showChoice(best);
}

export async function showChoice(choice) {
  const { edition } = app;
  try {
    const picture = await post("preview", choice.orders, { after: showsAfter(), aims: JSON.stringify(choice.aims) });
    if (edition === app.edition && app.tab === "plan" && app.jobs.plan?.answer) set({ preview: { ...picture, choice } });
  } catch (error) {
    complain(error);
  }
}

function discard() {
  ["plan", "explain"].forEach(forget);
  set({ preview: null });
}

/** Make a plan's orders the file's own. Tells whether that was done. */
export async function accept(choice) {
  const { answer } = app.jobs.plan;
  if (!(await replaceOrders(choice.orders, app.table.play && choice.intent && { do: "take plan", intent: choice.intent }))) return false;
  accepted = { answer, choice, name: app.table.name, digest: app.table.digest, position: app.table.position_digest };
  set(app.tab === "plan" ? { tab: app.table.play ? "play" : "orders" } : {});
  tell(`Accepted: ${counted(choice.orders.length, "order")}.`);
  return true;
}

/** The reasons for an accepted plan stay for as long as the position does. */
export function acceptedView() {
  if (accepted?.position !== app.table.position_digest || !app.table.arrows.length || (app.tab === "plan" && app.jobs.plan?.answer)) return null;
  const { answer, choice, digest } = accepted;
  return folded(`Why these orders: ${choice.label}`,
    digest !== app.table.digest && h("p.trouble", "The orders or goals have changed since. This is about the plan as it was accepted."),
    answer.best_turn ? briefing(answer, choice) : answer.choices[0]?.label === choice.label && wasFound(answer) && headline(answer),
    answer.choices.length > 0 && comparison(answer, choice),
    worth(answer, choice),
    waits(answer),
    answer.why_not && section(`Why not: ${answer.why_not.wish}?`, report(answer.why_not.lines)),
    bottlenecks(answer),
    caveats(answer));
}

function result(job) {
  const { answer, needs, cancelled, question } = job;
  const { choices, policy, status } = answer;
  const shown = app.preview?.choice;
  const found = wasFound(answer) || Boolean(answer.best_turn);
  const back = button(found && !policy ? "Discard" : "Back to the goals", discard);
  const decide = h("div.chips", { key: "decide" }, shown && button(`Accept: ${shown.label}`, () => accept(shown), { class: "primary big" }), back);
  const later = () => ((options().soonest = true), plan());
  return [
    withoutCounters(),
    answer.best_turn ? briefing(answer, shown?.expected ? shown : choices[0], decide)
      : found ? headline(answer, cancelled) : h("section", { key: "why" }, whyNone(answer, cancelled)),
    status === "impossible" && !question.soonest && app.table.goals.length > 0 && button("Find how many turns it would take", later, { key: "later" }),
    policy && policyView(policy),
    choices.length > 0 && comparison(answer, shown, showChoice),
    !answer.best_turn && decide,
    worth(answer, shown),
    waits(answer),
    found && answer.goals.length > 0 && !policy && questions(job),
    answer.why_not && whyNot(answer, shown),
    bottlenecks(answer),
    differences(answer),
    shown?.dropped?.length > 0 && section("It drops", shown.dropped.map((order) => h("p", order))),
    answer.gamble && section(`With a die roll: score ${figure(answer.gamble.score)}`, answer.gamble.rolls.map((order) => h("p", order))),
    shown && diceView(app.preview.check),
    shown && atRisk(app.preview.check.at_risk),
    shown && section("Its orders", shown.orders.length ? ledger(app.preview) : hint("It gives none.")),
    needsView(needs, found ? "Look-ups that could improve it" : "Look-ups that could allow a plan"),
    otherRulings(answer, question.other_rulings && answer.goals.length > 0),
    caveats(answer),
  ];
}

function whyNone({ conflict, needs, reasons }, cancelled) {
  if (conflict) return report(reasons);
  if (cancelled) return h("h2", "You stopped the search before it found a plan.");
  if (needs.length) return h("h2", "The known facts allow no plan, but missing ones might.");
  return [h("h2", "No plan was found, and none was ruled out."), hint("Raise the time limit under How to search.")];
}

/** What can still be asked of a plan: why each goal is missed, and what holds the score back. */
function questions(job) {
  const asking = app.jobs.explain;
  const busy = { disabled: Boolean(asking && !asking.done) };
  const missed = job.answer.goals.map(({ text, needed, met }, at) => needed > 0 && !met &&
    h("p.missed", h("span", `Missed: ${text}`), button("Why not?", () => explain(job, "why_not", String(at + 1)), { "aria-label": `Why not goal ${at + 1}?`, ...busy })));
  return h("div", { key: "questions" },
    missed,
    !job.answer.bottlenecks && h("div.chips", button("Find the bottlenecks", () => explain(job, "bottlenecks", true), busy)),
    jobView(asking, "Working it out"));
}

/** Search again with one more option, and add what it gives to the answer on show. */
async function explain(job, option, value) {
  const { answer, needs } = (await ask({ ...job.question, ...NO_EXTRAS, task: "explain", [option]: value })) ?? {};
  if (!answer) return;
  if (!answer[option]) return tell("That needs a plan that is proved best. Raise the time limit under How to search, and plan again.");
  job.answer[option] = answer[option];
  job.needs = [...new Map([...job.needs, ...needs].map((one) => [one.line, one])).values()];
  set();
}

function whyNot({ why_not: { wish, lines, choice }, choices }, shown) {
  return section(`Why not: ${wish}?`,
    report(lines),
    choice && choices[0] && difference(choice, choices[0]),
    choice && h("div.chips", button("Show it on the map", () => showChoice(choice), { "aria-pressed": choice.label === shown?.label })));
}

/** A reload keeps the search or its answer, if the scenario is still the same. */
export function resumePlan() {
  addEventListener("pagehide", () => {
    const { table, jobs, tab, preview } = app;
    sessionStorage.setItem(STORE, JSON.stringify({ secret: SECRET, digest: table.digest, job: jobs.plan, tab, shown: preview?.choice, accepted }));
  });
  const before = JSON.parse(sessionStorage.getItem(STORE)) ?? {};
  const { job, tab, shown } = before;
  accepted = before.accepted;
  if (!job || before.digest !== app.table.digest) return set();
  Object.assign(options(), job.question);
  if (!job.done) return job.id && before.secret === SECRET && search(job.question, job);
  set({ jobs: { ...app.jobs, plan: job }, ...(tab === "plan" && { tab }) });
  if (shown) showChoice(shown);
}
