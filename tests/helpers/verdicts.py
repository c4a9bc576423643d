"""Tables of cases for the hex games, a line to each."""

import pytest


def in_short(answer):
    """The rules that are broken, or `legal`, or `?` and the keys of the lines that would settle it."""
    if answer.verdict == "undetermined":
        return "? " + " ".join(sorted({need.line.partition(":")[0] for need in answer.needs}))
    return " ".join(sorted({violation.rule for violation in answer.violations})) or "legal"


def sure_effects(answer):
    assert answer.verdict == "legal", (answer.violations, answer.needs)
    return [effect for effect in answer.effects if effect.certain]


def table(text, common=""):
    """Parametrize a test over lines of the form `expected | position`. A line's own keys come after the common ones."""
    rows = [[part.strip() for part in line.split("|")] for line in text.strip().splitlines()]
    cases = [(expected, ", ".join(filter(None, [common, position]))) for expected, position in rows]
    names = [f"{number}: {row[0]}" for number, row in enumerate(rows)]
    return pytest.mark.parametrize(("expected", "position"), cases, ids=names)


def messages(answer):
    return " ".join(violation.message for violation in answer.violations) or answer.verdict


def blamed(answer):
    """Each rule that is broken, followed by the orders at fault, as in `5.3:0:1`; or else the verdict."""
    each = (":".join([violation.rule, *map(str, violation.orders)]) for violation in answer.violations)
    return " ".join(dict.fromkeys(each)) or answer.verdict


def unmatched(expected, texts):
    """Pair each phrase, of some that semicolons part, with a text that has it. Gives those of each that are left."""
    phrases, texts = [], list(texts)
    for phrase in filter(None, map(str.strip, expected.split(";"))):
        if found := next((text for text in texts if phrase in text), None):
            texts.remove(found)
        else:
            phrases.append(phrase)
    return [*phrases, *texts]
