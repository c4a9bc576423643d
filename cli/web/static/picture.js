// Putting the server's SVG on the page. Laying text out is slow, so whatever has not changed is left standing.

const sources = new WeakMap();
const hexLines = new WeakMap();

const parse = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

/** Each hex is a line of the text, and the first and last lines hold all the rest. Gives the frame that the picture needs. */
export function showPicture(frame, text) {
  const [first, ...hexes] = text.split("\n");
  const fresh = parse(first + (hexes.pop() ?? ""));
  if (!frame.firstElementChild) frame.append(document.importNode(fresh));
  const shown = frame.firstElementChild;
  shown.removeAttribute("data-layout");
  for (const { name, value } of fresh.attributes) {
    if (!["xmlns", "viewBox"].includes(name) && shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  merge(shown, fresh);
  mergeHexes(shown.querySelector(".hexes"), hexes);
  return fresh.viewBox.baseVal;
}

/** There may be thousands, so only those whose line has changed are parsed. */
function mergeHexes(layer, lines) {
  const [old, had] = [[...layer.children], hexLines.get(layer) ?? []];
  const changed = [...lines.keys()].filter((at) => lines[at] !== had[at]);
  const fresh = parse(`<g xmlns="${layer.namespaceURI}">${changed.map((at) => lines[at]).join("")}</g>`);
  [...fresh.children].forEach((parsed, index) => {
    const hex = prepared(document.importNode(parsed, true));
    old[changed[index]] ? old[changed[index]].replaceWith(hex) : layer.append(hex);
  });
  old.slice(lines.length).forEach((hex) => hex.remove());
  hexLines.set(layer, lines);
}

/** The server leaves blank each line that is the same in the picture that the page `had`. */
export function filledIn(text, had = "") {
  const lines = had.split("\n");
  return text.split("\n").map((line, at) => line || lines[at]).join("\n");
}

function merge(parent, fresh) {
  const old = Map.groupBy(parent.children, (child) => sources.get(child));
  const wanted = [...fresh.children].map((child) => {
    const isLayer = child.classList.contains("layer");
    const source = isLayer ? child.getAttribute("class") : child.outerHTML;
    const element = old.get(source)?.shift() ?? prepared(document.importNode(child, !isLayer));
    sources.set(element, source);
    if (isLayer && !child.matches(".hexes")) merge(element, child);
    return element;
  });
  arrange(parent, wanted);
}

function arrange(parent, wanted) {
  const kept = new Set(wanted);
  [...parent.children].filter((child) => !kept.has(child)).forEach((child) => child.remove());
  let next = parent.firstElementChild;
  for (const element of wanted) {
    if (element === next) next = next.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}

/** The page has tips of its own, which read the labels. */
function prepared(element) {
  for (const title of element.querySelectorAll("title")) {
    title.parentNode.setAttribute("aria-label", title.textContent);
    title.remove();
  }
  if (element.matches(".place")) {
    element.setAttribute("role", "button");
    element.setAttribute("tabindex", -1);
  }
  return element;
}
