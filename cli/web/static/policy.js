// A plan that hangs on dice, followed a step at a time.

import { advance } from "./advance.js";
import { button, h, hint, section } from "./dom.js";
import { app, set } from "./state.js";
import { capital, figure, percent } from "./words.js";

const trails = new WeakMap();

export function policyView(policy) {
  const { averages, steps } = policy;
  const figures = Object.entries(averages).map(([name, amount]) => h("p", `${capital(name)}: `, h("strong", figure(amount))));
  const forThisFile = app.jobs.plan.question.keep !== false || !app.table.arrows.length;
  const records = forThisFile && app.table.advance?.records_rolls && steps[0].branches.length > 0;
  if (!records && steps.every((step) => step.branches.length <= 1)) return section("What to do", figures, h("ol", steps.map((step) => h("li", step.text))));
  const trail = trails.get(policy) ?? [];
  const record = (branches) => advance(branches.map((branch) => branch.text));
  const follow = (branches) => (records && branches.at(-1)?.end ? record(branches) : (trails.set(policy, branches), set()));
  const visited = [0, ...trail.map((branch) => branch.step)];
  const now = steps[visited.at(-1)];
  const outcome = (branch) => button([branch.text, h("span.price", percent(branch.chance))], () => follow([...trail, branch]), { class: "offer" });
  return section("What to do",
    figures,
    h("ol.policy",
      trail.map((branch, at) => h("li", steps[visited[at]].text, hint(branch.text))),
      h("li", h("strong", now?.text ?? trail.at(-1).end))),
    now && [hint("Roll, then press what came of it.", records && " The last roll puts them all in the file."), now.branches.map(outcome)],
    records && trail.length > 0 && button("Record the rolls so far", () => record(trail)),
    trail.length > 0 && button("A step back", () => follow(trail.slice(0, -1)), { class: "link" }));
}
