// Rules, procedures, and goals in the rule language: how they are listed, and the form in which one is drafted.

import { $, button, form, h, hint, select } from "./dom.js";
import { firstFew, worded } from "./parts.js";
import { procedureFields, procedureSummary } from "./procedures.js";
import { pause, post } from "./server.js";
import { app, change, derived, set } from "./state.js";
import { closeOffers, retype, typingField } from "./typing.js";
import { capital, figure } from "./words.js";

const PAUSE = 200;
const STORE = "drafts";
const NOUNS = { game: "rule", house_rules: "house rule", goals: "goal", procedures: "procedure", copy_rules: "rule of the copy" };
const EXPRESSIONS = ["condition", "number", "value"];
const JOINTS = { amount: "by", by: "by turn" };

/** They are kept apart from what is drawn, and in the tab's storage, so that neither a redraw nor a reload loses one. */
let drafts = stored();
const sending = new Set();

function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(STORE)) ?? [];
  } catch {
    return [];
  }
}

function keep() {
  try {
    sessionStorage.setItem(STORE, JSON.stringify(drafts));
  } catch {
    // With storage switched off, they last until the page is reloaded.
  }
  set();
}

export const openDrafts = () => drafts.filter((one) => one.file === app.table.name);

/** The drafts of a file that has been saved under another name go with it. */
export function moveDrafts(from) {
  drafts.filter((one) => one.file === from).forEach((one) => (one.file = app.table.name));
  keep();
}

const formsFor = (among, { game } = app.table) => ({ goals: game.goal_forms, procedures: [game.procedure_form] })[among] ?? game.rule_forms;
export const formOf = (among, texts) => formsFor(among).find((one) => one.statement in texts);
const requestOf = ({ among, statement, texts, old }) => ({ among, statement, texts, old });
const replaces = ({ old }, texts) => ("id" in old ? old.id === texts.id : JSON.stringify(old) === JSON.stringify(texts));

/** H1, H2 and so on; or for a game's own rules, the number after the last. */
function freeId(among) {
  const { game, house_rules: house, copy_rules: ofTheCopy } = app.table.entries;
  const taken = [...game, ...house, ...ofTheCopy, ...openDrafts().map((one) => one.texts)].map((one) => one.id?.toLowerCase());
  const [, stem, last] = (among === "game" ? game.at(-1)?.id : "H0")?.match(/^(.*?)(\d{1,6})$/) ?? ["", "R", 0];
  let number = Number(last) + 1;
  while (taken.includes(`${stem}${number}`.toLowerCase())) number += 1;
  return `${stem}${number}`;
}

/** `old` is the entry that it is to replace, if any. */
export function startDraft(among, statement, old = {}, start = old) {
  const texts = ["goals", "procedures"].includes(among) ? { ...start } : { id: freeId(among), ...start };
  const id = `draft${Math.max(0, ...drafts.map((one) => Number(one.id.slice(5)))) + 1}`;
  drafts.push({ id, file: app.table.name, among, statement, texts, old });
  keep();
  ($(`${id}-${statement}`) ?? $(`${id}-id`))?.focus({ preventScroll: true });
  $(id)?.scrollIntoView({ block: "start" });
}

function discard(draft) {
  drafts = drafts.filter((one) => one !== draft);
  closeOffers();
  keep();
}

/** The form of any draft that is to replace this entry. */
export function draftFor(among, texts) {
  const draft = openDrafts().find((one) => one.among === among && replaces(one, texts));
  return draft && draftView(draft);
}

/** The forms of the drafts that replace nothing in the list. */
export function newDrafts(among) {
  const isNew = (draft) => draft.among === among && !app.table.entries[among].some((texts) => replaces(draft, texts));
  return openDrafts().filter(isNew).map(draftView);
}

/** An entry as a sentence, with the buttons that edit and remove it. */
export function entryView(among, texts, name, standing) {
  const { statement, fields } = formOf(among, texts) ?? formsFor(among)[0];
  const said = among === "procedures" ? procedureSummary(texts) : fields.filter(({ key }) => texts[key] && key !== "id" && key !== "says").map(({ key, holds }) => [
    key === statement ? capital(key) : ` ${JOINTS[key] ?? key}`, " ", [...EXPRESSIONS, "word"].includes(holds) ? h("code", texts[key]) : texts[key]]);
  return h("div.entry",
    h("p", texts.id && h("strong", texts.id, " "), said, texts.says && h("small", `“${texts.says}”`), standing),
    button("Edit", () => startDraft(among, statement, texts), { class: "link", "aria-label": `Edit ${name}` }),
    button("×", () => change({ do: "remove rule", among, texts }, true), { class: "quiet", "aria-label": `Remove ${name}` }));
}

function draftView(draft) {
  const { id, among, statement, texts, old } = draft;
  const forms = formsFor(among);
  const { about, fields } = forms.find((one) => one.statement === statement);
  const request = structuredClone(requestOf(draft));
  const asked = JSON.stringify([app.edition, request]);
  const preview = derived(id, asked, async (wanted) => {
    await pause(PAUSE);
    return wanted() ? { ...(await post("rule/preview", request)), asked } : null;
  }, true);
  const fresh = preview?.asked === asked;
  const sound = preview && preview.blank.length + preview.slips.length === 0;
  const isNew = Object.keys(old).length === 0;
  const slips = (key) => (preview?.slips ?? []).filter((one) => one.key === key);
  const elsewhere = slips(null);
  const view = (field) => fieldView(draft, field, slips(field.key), fresh);

  async function commit() {
    if (sending.has(draft)) return;
    sending.add(draft);
    const sent = structuredClone(requestOf(draft));
    const done = !(fresh && !sound) && (await change({ do: "rule", form: sent }));
    sending.delete(draft);
    if (!done) return;
    if (JSON.stringify(sent) === JSON.stringify(requestOf(draft))) return discard(draft);
    // More was typed meanwhile, so the form stays open on what has just been committed.
    const committed = (texts) => (among === "goals" ? texts[statement] === sent.texts[statement].trim() : texts.id === sent.texts.id.trim());
    draft.old = app.table.entries[among].findLast(committed) ?? old;
    keep();
  }

  function restate(next) {
    const holds = (name) => forms.find((one) => one.statement === name).fields.find(({ key }) => key === name).holds;
    if (holds(next) === holds(statement) || (EXPRESSIONS.includes(holds(next)) && EXPRESSIONS.includes(holds(statement)))) texts[next] = texts[statement] || texts[next] || "";
    draft.statement = next;
    closeOffers();
    keep();
  }

  return form(commit, { id, key: id, class: "draft", "aria-label": `${isNew ? "New" : "Changed"} ${NOUNS[among]}` },
    h("div.chips",
      h("h3", isNew ? `New ${NOUNS[among]}` : `${capital(NOUNS[among])} ${old.id ?? ""}`),
      forms.length > 1 && select(forms.map((one) => one.statement), statement, restate, { "aria-label": "Statement" })),
    hint(worded(about)),
    among === "procedures" ? procedureFields(draft, view, (key) => (keep(), $(`${id}-${key}`)?.focus())) : fields.map(view),
    h("div.outcome", { key: "outcome", class: !fresh && "stale", "aria-live": "polite" },
      elsewhere.length > 0 && [h("p.trouble", "With this, the rest of the file could not be read:"), firstFew(elsewhere.map((one) => h("p", worded(one.message))), (some) => some)],
      preview?.blank.length > 0 && hint(`Fill in ${preview.blank.join(" and ")}.`),
      sound && effectView(draft, preview)),
    h("div.chips", { key: "buttons" },
      h("button.primary", { disabled: fresh && !sound }, isNew ? `Add the ${NOUNS[among]}` : "Keep the change"),
      button("Discard", () => discard(draft))));
}

function fieldView(draft, { key, label = key, holds, hint: placeholder, choices }, slips, fresh) {
  const id = `${draft.id}-${key}`;
  const value = draft.texts[key] ?? "";
  const enter = (text) => ((draft.texts[key] = text), keep());
  const props = { placeholder, "aria-invalid": slips.length > 0, "aria-describedby": `${id}-slips` };
  const leave = () => (closeOffers(), set());
  let control;
  if (holds === "choice") control = select([["", placeholder], ...new Set([...choices, value].filter(Boolean))], value, enter, { id });
  else if (holds === "plain") control = h("input", { ...props, id, value, onfocus: leave, oninput: (event) => enter(event.target.value) });
  else control = typingField({ id, key, value, enter, request: () => requestOf(draft), props: { ...props, class: holds } });
  const slipView = ({ message, column, parts: [head, fault, tail], mends }) => h("div.slip",
    fault != null && h("code", head.length > 40 ? `…${head.slice(-36)}` : head, h("mark", fault || " "), tail.length > 40 ? `${tail.slice(0, 36)}…` : tail),
    h("p", column && `Column ${column}: `, worded(message)),
    mends.length > 0 && h("div.chips", mends.map((mend) => button(`Use ${mend}`, () => retype($(id), head + mend, tail), { disabled: !fresh }))));
  return h("div.typed", { key },
    h("label", { for: id }, label),
    h("div", control, h("div", { id: `${id}-slips`, key: "slips", class: !fresh && "stale", "aria-live": "polite" }, slips.map(slipView))));
}

function effectView({ statement }, { changes, goal, notes }) {
  const lines = changes.map(({ sort, label, text }) => h("p", h("strong", { class: sort }, `${label}: `), worded(text)));
  const quiet = {
    procedure: "It changes nothing of what the present orders put at risk.",
    never: "It refuses no order. The audit seeks legal orders that bring it about.",
    possible: "It refuses no order. The audit reports it if no legal orders can bring it about.",
  }[statement] ?? "It changes nothing in the verdict on the present orders.";
  return [
    goal ? h("p", h("strong", "After the present orders: "), goalStanding(statement, goal)) : lines.length === 0 && h("p", h("strong.better", "✓ "), quiet),
    firstFew(lines, (some) => some),
    notes.map((note) => hint(worded(note))),
  ];
}

/** What a `want` or an `each` comes to. One that needs nothing has what it scores as its `worth`. */
export function goalStanding(statement, { achieved, needed, met, worth }) {
  if (statement === "each") return `it comes to ${figure(achieved)}, and scores ${figure(worth)}.`;
  if (!needed) return achieved ? `it holds, and scores ${figure(worth)}.` : "it does not hold.";
  if (met) return worth == null ? "✓ met." : `✓ met, and scores ${figure(worth)}.`;
  return needed > 1 ? `not met, with ${figure(achieved)} of ${figure(needed)}.` : "not met.";
}
