// Building the page. Whatever is not an element becomes a text node, so no name is ever read as markup.

const LIVE = ["value", "checked"];

/** An element, as in h("button.primary", {onclick}, "Plan"). With `keep`, `patch` leaves its twin's children alone. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const props = children[0]?.constructor === Object ? children.shift() : {};
  element.append(...nodes(children));
  const names = [...classes, props.class].filter(Boolean).join(" ");
  if (names) element.className = names;
  for (const [name, value] of Object.entries(props)) {
    if (name.startsWith("on") || LIVE.includes(name)) element[name] = value;
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (name !== "class" && value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.props = props;
  return element;
}

function nodes(children) {
  const shown = children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
  return shown.map((child) => (child instanceof Node ? child : document.createTextNode(child)));
}

/** Give an element these children, keeping those that it has where it can, and so the focus and what is being typed. */
export function patch(parent, ...children) {
  const old = [...parent.childNodes];
  const keyed = new Map(old.filter((node) => node.props?.key).map((node) => [node.props.key, node]));
  const unkeyed = old.filter((node) => !node.props?.key);
  const wanted = nodes(children).map((fresh) => {
    const twin = fresh.props?.key ? keyed.get(fresh.props.key) : unkeyed.shift();
    keyed.delete(fresh.props?.key);
    return twin?.nodeName === fresh.nodeName ? update(twin, fresh) : fresh;
  });
  const kept = new Set(wanted);
  old.filter((node) => !kept.has(node)).forEach((node) => node.remove());
  wanted.forEach((node, at) => parent.childNodes[at] === node || parent.insertBefore(node, parent.childNodes[at]));
}

function update(old, fresh) {
  if (fresh instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    value === null ? old.removeAttribute(name) : old.setAttribute(name, value);
  }
  if (!fresh.props.keep) patch(old, [...fresh.childNodes]);
  const typing = old === document.activeElement && old.tagName === "INPUT" && old.props.value === fresh.props.value;
  for (const name of Object.keys({ ...old.props, ...fresh.props })) {
    if (name.startsWith("on")) old[name] = fresh.props[name] ?? null;
    else if (LIVE.includes(name) && !(typing && name === "value") && old[name] !== fresh.props[name]) old[name] = fresh.props[name] ?? "";
  }
  old.props = fresh.props;
  return old;
}

export const $ = (id) => document.getElementById(id);

export const button = (label, onclick, props = {}) => h("button", { type: "button", onclick, ...props }, label);

export const section = (title, ...children) => h("section", { key: title }, h("h2", title), children);

export const folded = (title, ...children) => h("details", { key: title }, h("summary", title), children);

export const hint = (...text) => h("p.hint", text);

export const labelled = (text, control) => h("label.field", h("span", text), control);

export function tick(text, checked, set) {
  return h("label.tick", h("input", { type: "checkbox", checked, onchange: (event) => set(event.target.checked) }), text);
}

/** Each option is a text, or a value and its text. */
export function select(options, value, set, props = {}) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const items = pairs.map(([key, text]) => h("option", { value: key }, text));
  return h("select", { value, onchange: set && ((event) => set(event.target.value)), ...props }, items);
}

/** A form whose `submit` gets the values of its named controls, and the form. */
export function form(submit, props, ...children) {
  function onsubmit(event) {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target, event.submitter)), event.target);
  }
  return h("form", { onsubmit, autocomplete: "off", ...props }, children);
}

export function table(headings, rows, props = {}) {
  const head = headings.length > 0 && h("thead", h("tr", headings.map((text) => h("th", { scope: "col" }, text))));
  const body = rows.map((row) => (row instanceof Node ? row : h("tr", row.map((cell) => h("td", cell)))));
  return h("table", props, head, h("tbody", body));
}
