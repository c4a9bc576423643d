// Putting the server's SVG on the page. Laying text out is slow, so whatever has not changed is left standing.

const sources = new WeakMap();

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

/** There may be thousands, so only those that are new are parsed. */
function mergeHexes(layer, lines) {
  const known = new Map([...layer.children].map((hex) => [sources.get(hex), hex]));
  const added = lines.filter((line) => !known.has(line));
  [...parse(`<g xmlns="${layer.namespaceURI}">${added.join("")}</g>`).children].forEach((hex, at) => {
    known.set(added[at], prepared(document.importNode(hex, true)));
    sources.set(known.get(added[at]), added[at]);
  });
  arrange(layer, lines.map((line) => known.get(line)));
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
