// The Odds tab: every battle that the orders bring, or one that is typed in.

import { diceView } from "./dice.js";
import { folded, form, h, hint, labelled, section, table } from "./dom.js";
import { caveats, jobView, needsView, worded } from "./parts.js";
import { openOrders, pickedView } from "./picked.js";
import { untilAnswered } from "./play.js";
import { app, ask, derived } from "./state.js";
import { counted, figure, percent } from "./words.js";

const words = () => app.table.game.odds;

export function oddsTab() {
  const waiting = untilAnswered("The odds of the orders are worked out");
  if (!waiting) derived("odds", app.edition, () => ask({ task: "odds" }));
  const { odds: job, battle } = app.jobs;
  const input = (name, placeholder) => h("input", { name, placeholder, required: true });
  const condition = ([name, [label, choices]]) => labelled(label, h("select", { name }, choices.map(([value, text]) => h("option", { value }, text))));
  return [
    app.unit && pickedView(openOrders()),
    h("div", { key: "of the orders" }, waiting || [jobView(job, "Working out the odds"), job?.answer && (words() ? answerView : tableView)(job)]),
    words() && folded("Any other battle",
      form(askAbout, { key: "typed" },
        ["ours", "theirs"].map((name, side) => labelled(words().sides[side], input(name, words().example[side]))),
        Object.entries(words().conditions).map(condition),
        hint(words().notation),
        h("button", "Work it out")),
      jobView(battle, "Working out the odds"),
      battle?.answer && typedView(battle.answer)),
  ];
}

/** It shares a worker with the odds of the orders, which are asked for again if it has cut them short. */
async function askAbout({ ours, theirs, ...conditions }) {
  if ((await ask({ task: "battle", ours, theirs, conditions })) && app.jobs.odds?.cancelled) ask({ task: "odds" });
}

/** What a typed battle takes from the file is in its notes, so they are not folded away. */
const typedView = (answer) => [answer.battles.map(battleView), answer.notes.map((note) => hint(worded(note))), caveats({ ...answer, notes: [] })];

/** In a game with a Combat Results Table. */
function tableView({ answer, needs }) {
  const here = answer.battles.filter((one) => one.place === app.place);
  return [
    !answer.battles.length && !answer.dice.length && hint("This turn's orders bring no attack, and no roll."),
    diceView({ ...answer, battles: [...new Set([...here, ...answer.battles])] }, true),
    needsView(needs, "Look-ups that would settle the odds"),
    caveats(answer),
  ];
}

function answerView({ answer, needs }) {
  const { battles, isr, jihad } = answer;
  const here = battles.filter((one) => one.place === app.place);
  const shifts = Object.entries(jihad);
  return [
    !battles.length && !isr.length && !shifts.length && hint(words().nothing),
    [...here, ...battles.filter((one) => !here.includes(one))].map(battleView),
    isr.length > 0 && section("Intelligence", isr.map((one) => h("p", `${counted(one.markers, words().labels.markers)} in ${one.place}: a reveal ${percent(one.chance)} of the time.`))),
    shifts.length > 0 && section(words().labels.jihad, table([], shifts.map(([shift, chance]) => [shift, percent(chance), bar(chance)]), { class: "bars" })),
    battles.length > 0 && hint(words().notation),
    needsView(needs, "Look-ups that would narrow the range"),
    caveats(answer),
  ];
}

function battleView(battle) {
  const best = battle.at_best ?? battle;
  const span = (read) => [...new Set([read(battle), read(best) ?? read(battle)].sort((one, other) => one - other).map(percent))].join(" to ");
  const stat = (title, read) => h("div", h("strong", span(read)), h("small", title));
  const ground = battle.edge != null;
  const edge = battle.buying_the_edge;
  const onlyCounterattack = !ground && battle.counterattack.steps_lost[0] < battle.steps_lost[0] - 1e-9;
  const lost = onlyCounterattack ? battle.counterattack : battle;
  return section(battle.place ?? "The battle",
    hint(`${battle.coalition} against ${battle.islamists}`),
    h("div.stats",
      !onlyCounterattack && stat("cleared", (one) => one.clear),
      (ground || onlyCounterattack) && stat("held after the counterattack", (one) => one.counterattack.held),
      ground && stat("has the edge", (one) => one.edge)),
    h("div.losses", losses(`${words().sides[1]} lost`, lost.islamists_lost), losses("Steps lost", lost.steps_lost)),
    battle.at_best && hint("The bars take the missing facts at their worst."),
    battle.no_ambush && hint(`${words().labels.no_ambush}: at least ${percent(battle.no_ambush.clear)} cleared, and ${percent(battle.no_ambush.counterattack.held)} held.`),
    battle.collateral > 0 && hint(`${words().labels.collateral}: ${figure(battle.collateral)} ${words().currency} on average.`),
    edge && hint(`Buying the edge is ${edge.worth_it ? "" : "not "}worth its price: it takes clearing from ${percent(edge.clear_without)} to ${percent(edge.clear_with)}.`));
}

const bar = (chance) => h("meter", { value: chance, "aria-hidden": true });

function losses(title, chances) {
  const rows = chances.slice(0, chances.findLastIndex(Boolean) + 1).map((chance, count) => [count, percent(chance), bar(chance)]);
  return h("div", h("h3", title), table([], rows, { class: "bars" }));
}
