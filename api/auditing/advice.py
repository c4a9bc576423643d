"""How much a finding matters, and how to mend it. Both follow from its kind and from the statements in it."""

from __future__ import annotations

from ...model.rulebook.clauses import Case, Clause, Ruling, Statement, bare
from ...model.rulebook.messages import listed
from ...model.rulebook.user_rules import Intent
from ...solvers.audit.findings import Finding as Found
from ...solvers.audit.findings import Severity

_BY_KIND: dict[str, Severity] = {
    "contradiction": "changes play",
    "exploit": "changes play",
    "example": "changes play",
    "redundant": "cosmetic",
}


def severity_of(found: Found, on_one_reading: bool = False) -> tuple[Severity, str]:
    """Its severity, and the reason if that is lower than such a fault usually has."""
    usual = found.severity or _BY_KIND.get(found.sort, "changes play" if _is_out_of_reach(found) else "unclear")
    if usual == "changes play" and any(one.missing for one in found.statements):
        return "unclear", "A part of the game that we lack may settle it."
    if usual == "changes play" and (on_one_reading or any(one.reading for one in found.statements)):
        return "unclear", "It holds on only one reading of the text."
    return usual, ""


def fix_for(found: Found, own: bool, settled_by: tuple[Ruling, str] | None = None) -> str:
    """A user's `own` fault is mended in the rule language. A book's is mended by printing the ruling, if it has one."""
    if settled_by and not own:
        ruling, choice = settled_by
        return f"Settle this in {listed(ruling.rules)}. {ruling.question} We suggest: {ruling.choices[choice]}"
    if found.fix:
        return found.fix
    first, *rest = dict.fromkeys(one.rule if own else bare(one.rule) for one in found.statements) or ["the rules"]
    others = listed(rest, "or")
    match found.sort:
        case "contradiction" if own and rest:
            numbers = ", ".join(f'"{one}"' for one in rest)
            return (
                f"If {first} is meant to win, give it `overrides: [{numbers}]`. "
                f"If not, narrow its `when` so that it leaves out the case in the example."
            )
        case "contradiction":
            return f"Say which prevails, and name it as an exception in the other part of {listed([first, *rest])}."
        case "gap":
            return _for_a_gap(found, first, others, own)
        case "example":
            return f"Correct the example in {first}, or else the rule that it breaks."
        case "redundant":
            return f"Delete {first}, or reword it if it was meant to do more. Of two that cover each other, keep one."
        case "exploit" if own and rest:
            return f"Narrow {others} so that one of these orders is refused, or add a `forbid` or `limit` that does so."
        case "exploit" if own:
            return f"Add a rule that refuses what the example does, or change the position or {first}."
        case "exploit":
            return f"Forbid one step of the example in {listed([first, *rest], 'or')}, or say that it is intended."
    return f"Reword {listed([first, *rest])} so that the example has one clear outcome."


def trial_for(found: Found) -> str:
    """What to try on the table, for a finding that no one position can show, since it holds of them all."""
    first = found.statements[0].rule if found.statements else "it"
    if found.sort == "redundant":
        return f"Set up any position, and play a turn with {first} and again without it. Nothing differs."
    if found.statements and isinstance(found.statements[0], Intent):
        return f"Set up the file's position, and try to bring about {first}. No legal orders do."
    if _is_out_of_reach(found):
        return f"Set up any position, and give an order that relies on {first}. It is refused, or no rule covers it."
    return f"Set up any position to which {first} applies."


def _is_out_of_reach(found: Found) -> bool:
    """The rules offer something that no legal order can have."""
    return found.sort == "gap" and not (found.situation or found.file or _cases(found))


def _cases(found: Found) -> list[Statement]:
    return [one for one in found.statements if isinstance(one, Case)]


def _for_a_gap(found: Found, first: str, others: str, own: bool) -> str:
    if cases := _cases(found):
        beside = listed(dict.fromkeys(one.rule for one in cases))
        return f"Add a {'`set` ' if own else ''}case beside {beside} for the example, or widen one to cover it."
    if any(isinstance(one, Intent) for one in found.statements):
        return f"Loosen the rules or change the position until {first} can happen, or try more turns."
    if others:
        return f"Make an exception in {others} for what {first} offers, or delete {first}."
    if all(isinstance(one, Clause) and not one.text for one in found.statements):
        return "Add an `allow` that says when this order can be given, or remove the order."
    return f"Add a rule that allows what {first} offers, correct its condition, or delete it."
