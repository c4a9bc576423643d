// Putting the server's SVG on the page. Laying text out is slow, so whatever has not changed is left standing.

const sources = new WeakMap();

export function showPicture(frame, text) {
  const fresh = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  if (!frame.firstElementChild) frame.append(document.importNode(fresh));
  const shown = frame.firstElementChild;
  shown.removeAttribute("data-layout");
  for (const { name, value } of fresh.attributes) {
    if (name !== "xmlns" && shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  merge(shown, fresh);
}

function merge(parent, fresh) {
  const old = Map.groupBy(parent.children, (child) => sources.get(child));
  const wanted = [...fresh.children].map((child) => {
    const isLayer = child.classList.contains("layer");
    const source = isLayer ? child.getAttribute("class") : child.outerHTML;
    const element = old.get(source)?.shift() ?? prepared(document.importNode(child, !isLayer));
    sources.set(element, source);
    if (isLayer) merge(element, child);
    return element;
  });
  [...old.values()].flat().forEach((child) => child.remove());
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
