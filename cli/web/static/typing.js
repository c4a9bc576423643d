// A field in which the game's words are offered. The server says which fit, so nothing here knows the language.

import { h } from "./dom.js";
import { worded } from "./parts.js";
import { post } from "./server.js";
import { complain, set } from "./state.js";

/** What is offered, in the one field that has a list open. `at` is the highlighted offer, or -1. */
let open = null;
let asking = Promise.resolve();
let latest = null;

export function closeOffers() {
  open = latest = null;
}

/** One request runs at a time, and any that a later keystroke has overtaken is skipped. */
function offer(box, { key, request }) {
  const { id, value } = box;
  const caret = [...value.slice(0, box.selectionStart)].length;
  const mine = (latest = {});
  asking = asking.then(async () => {
    if (latest !== mine) return;
    const found = await post("rule/words", request(), { key, caret });
    if (latest !== mine) return;
    const [first, second] = found.offers;
    const finished = first && found.head + first.insert.trimEnd() + found.tail === value;
    open = finished && !second ? null : { ...found, id, value, at: found.typed && !finished ? 0 : -1 };
    set();
  }).catch(complain);
}

/** Put these texts in the field, with the caret between them. */
export function retype(box, head, tail) {
  box.focus();
  box.value = head + tail;
  box.setSelectionRange(head.length, head.length);
  box.dispatchEvent(new Event("input"));
}

function take(box, { insert }) {
  retype(box, open.head + insert, open.tail);
}

const current = (box) => (open?.id === box.id && open.value === box.value && open.offers.length > 0 ? open : null);

async function press(event) {
  const { key, target: box } = event;
  if (event.isComposing || event.shiftKey) return;
  if (key === "Enter") {
    event.preventDefault();
    await asking;
    const chosen = current(box)?.offers[open.at];
    return chosen ? take(box, chosen) : box.form?.requestSubmit();
  }
  if (!current(box)) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (step) open.at = (Math.max(open.at, step > 0 ? -1 : 0) + step + open.offers.length) % open.offers.length;
  else if (key === "Tab" && open.at >= 0) take(box, open.offers[open.at]);
  else if (key === "Escape") closeOffers();
  else return;
  event.preventDefault();
  event.stopPropagation();
  set();
  document.querySelector(".words [aria-selected=true]")?.scrollIntoView({ block: "nearest" });
}

/** The field and its list. `request` gives the whole draft as the server takes it, and `enter` is told each new text. */
export function typingField(field) {
  const { id, value, enter, props } = field;
  const mine = open?.id === id ? open : null;
  const offers = mine?.offers ?? [];
  const again = (event) => offer(event.target, field);
  const box = h("textarea", {
    ...props, id, value, key: id, rows: 1, spellcheck: "false", autocapitalize: "off",
    role: "combobox", "aria-autocomplete": "list", "aria-expanded": offers.length > 0, "aria-controls": `${id}-words`,
    "aria-activedescendant": mine?.at >= 0 ? `${id}-${mine.at}` : null,
    oninput: (event) => (enter(event.target.value), again(event)),
    onfocus: again,
    onclick: again,
    onkeydown: press,
    onkeyup: (event) => ["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key) && again(event),
  });
  const option = (one, at) => h("span", {
    id: `${id}-${at}`, role: "option", "aria-selected": at === mine.at, title: one.about || null,
    onclick: () => current(document.getElementById(id)) && take(document.getElementById(id), one),
  }, one.word);
  const about = offers[mine?.at]?.about || "↓ and Enter, or a click, take a word.";
  return [box, offers.length > 0 && h("div.words", { key: "words", onmousedown: (event) => event.preventDefault() },
    h("div", { id: `${id}-words`, role: "listbox", tabindex: -1, "aria-label": "Words that fit" }, offers.map(option)),
    h("small", worded(about)))];
}
