// The goals, which are set by pointing and then tuned in a list, or typed in the rule language.

import { button, h, hint, labelled, section, select } from "./dom.js";
import { draftFor, entryView, formOf, goalStanding, newDrafts, openDrafts, startDraft } from "./drafts.js";
import { keeping, refusalOf } from "./refused.js";
import { app, change, set } from "./state.js";
import { capital, figure, percent } from "./words.js";
import { plainWishView, setWishes, wishTyper, wishing, wishingTick } from "./wishes.js";

const LABELS = { by: "by turn" };
const BLANK = { worth: "must", by: "last" };

let chosen = 0;

const forms = () => app.table.game.goals;
const current = () => forms()[chosen] ?? forms()[0];
const verbOf = (goal) => Object.keys(goal)[0];
const stated = (goal) => JSON.stringify(goal, (_, one) => (one === null || one === "" ? undefined : typeof one === "object" ? one : String(one)));
const setGoals = (edit, pinned = false) =>
  (wishing() ? setWishes(edit, pinned) : change(() => ({ do: "goals", goals: edit(structuredClone(app.table.goals)) }), pinned));

export function addGoal(subject, on = "place") {
  const form = current()?.on === on ? current() : forms().find((one) => one.on === on);
  if (on === "place" && app.table.reserves.includes(subject)) return;
  if (!form) return draftGoalAt(subject);
  const goal = on === "nothing" ? form.start : { ...form.start, [verbOf(form.start)]: subject };
  const wanted = wishing() ? { ...goal, worth: null } : goal;
  setGoals((goals) => (goals.some((one) => stated(one) === stated(wanted)) ? goals : [...goals, wanted]));
}

/** A game with no sorts of goal of its own gets the start of a `want`. */
function draftGoalAt(place) {
  if (openDrafts().some((one) => one.among === "goals")) return;
  startDraft("goals", "want", {}, { want: `count(u for u in places['${place.replace(/['\\]/g, "\\$&")}'].units) >= 1` });
}

export function goalsView() {
  const { goals, wishes, budget, check, units, game } = app.table;
  const sorts = forms().map((form, at) => button(form.label, () => ((chosen = at), set()), { "aria-pressed": form === current() }));
  const adder = {
    place: () => hint(wishing() ? "Click a place on the map to add such a wish, or type one." : "Click a place on the map to add such a goal. With no worth, a goal must be met."),
    unit: () => labelled("Counter", select([["", "Pick one to add…"], ...units.map((one) => one.name)], "", (name) => addGoal(name, "unit"))),
    nothing: () => button("Add this goal", () => addGoal(null, "nothing")),
  }[current()?.on];
  const limit = keeping("budget", budget ?? "", (text) => change({ do: "enter", trail: ["budget"], text }));
  return section(wishing() ? "The best turn, but…" : "Goals",
    h("div.chips", sorts),
    h("div", { key: "adder" }, adder?.()),
    wishing() ? wishTyper() : h("div.chips", { key: "typed" },
      button("Want a condition…", () => startDraft("goals", "want")),
      button("Score each of a number…", () => startDraft("goals", "each"))),
    goals.length + wishes.length === 0 && game.has_best_turn && hint(`With none, the plan is the best turn: the most ${check.currency} at the end of the game.`),
    h("ol.goals", { key: "goals" }, goals.map(goalView), wishes.map(wishView)),
    wishingTick(),
    newDrafts("goals"),
    h("div", { key: "budget" }, labelled(`Spend at most (${check.currency})`, h("input", { placeholder: "any", inputmode: "decimal", ...limit })), refusalOf("budget")));
}

function wishView(wish, at) {
  const hasForm = wish.goal && wish.written.constructor === Object && forms().some((one) => verbOf(one.start) in wish.goal);
  return hasForm && wishing() ? goalView(wish.written, at) : plainWishView(wish, at);
}

function goalView(goal, at) {
  const fitting = forms().filter((one) => verbOf(one.start) in goal);
  const form = fitting.find((one) => one.start[verbOf(one.start)] === goal[verbOf(one.start)]) ?? fitting[0];
  const verb = verbOf(form?.start ?? goal);
  const { check } = app.preview ?? app.table;
  const standing = check.goals.length === app.table.goals.length ? check.goals[at] : null;
  const texts = app.table.entries.goals[at];
  if (texts && formOf("goals", texts)) {
    const now = standing && h("small", { class: standing.met && standing.needed > 0 && "met" }, capital(goalStanding(formOf("goals", texts).statement, standing)));
    return h("li", draftFor("goals", texts) ?? entryView("goals", texts, `goal ${at + 1}`, now));
  }
  const nested = goal[verb]?.constructor === Object;
  const title = [form?.label ?? verb, form?.on !== "nothing" && String(goal[verb]).replaceAll(",", ", ")].filter(Boolean).join(" ");
  const keys = Object.keys(nested ? { ...form?.start[verb], ...goal[verb] } : { ...form?.start, ...goal });
  const inputs = keys.filter((key) => key !== verb || (form?.on === "nothing" && form.choices[key]?.length !== 1)).map((key) => {
    const value = (nested ? goal[verb] : goal)[key];
    const listed = Array.isArray(value);
    const enter = (text) => setGoals((goals) => {
      (nested ? goals[at][verb] : goals[at])[key] = listed ? text.split(/[\s,]+/).filter(Boolean) : text;
      return goals;
    });
    const options = form?.choices[key];
    const control = options
      ? select(options, value ?? options[0], enter)
      : h("input", { placeholder: key === "by" && wishing() ? "this" : BLANK[key], ...keeping([title, at, key], listed ? value.join(", ") : (value ?? ""), enter) });
    return h("label", LABELS[key] ?? key, control);
  });
  const remove = () => setGoals((goals) => goals.toSpliced(at, 1), true);
  const has = standing && (standing.met && standing.needed ? "✓ met" : standing.condition ? "missed" : `has ${(standing.chance ? percent : figure)(standing.achieved)}`);
  return h("li", { "aria-label": title },
    h("div", h("strong", title), h("span", { class: standing?.met ? "met" : "hint" }, has), button("×", remove, { class: "quiet", "aria-label": `Remove ${wishing() ? "wish" : "goal"} ${at + 1}` })),
    h("div", inputs),
    keys.map((key) => refusalOf([title, at, key])));
}
