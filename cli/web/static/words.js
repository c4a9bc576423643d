// Figures and counts, worded as the commands word them.

export const figure = (number) => (number == null ? "?" : String(Math.round(number * 100) / 100).replace("-", "−"));

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Only what is certain, or impossible, is shown as such. */
export function percent(chance) {
  if (chance > 1e-12 && chance < 0.0005) return "<0.1%";
  if (chance >= 0.9995 && chance < 1 - 1e-12) return ">99.9%";
  return `${Math.abs(chance * 100).toFixed(1).replace(".0", "")}%`;
}

export const mistake = ({ file, line, message }) => (file ? `${file}${line ? `:${line}` : ""}: ${message}` : message);
