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

const FLAG = /`?--(alternatives|bottlenecks|engine|risk|stance|time-limit|turns|why-not)\b(?: (\d+|z3))?`?|(?<=with )`(risk)`/g;

/** A message that cites a command's flag cites the page's control instead, whose label starts with the same words. */
export const withControls = (text) => text.replace(FLAG, (_, flag, value, key) => `“${capital((flag ?? key).replace("-", " "))}”${value ? ` ${value}` : ""}`);

export const mistake = ({ file, line, message }) => withControls(file ? `${file}${line ? `:${line}` : ""}: ${message}` : message);
