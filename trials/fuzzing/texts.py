"""The targets that take plain text: forces as typed for `odds`, and rulebooks for `lint`."""

import math
from pathlib import Path

from staffwork import api
from staffwork.scenarios.text.source import decode, with_plain_line_ends

from .cases import command, put
from .damage import damaged


def odds(rng):
    def force(marks, backs):
        words = (rng.choice(("?", "2x?", "9x3", "2x4", *"0123345669")) for _ in range(rng.randint(1, 4)))
        text = " ".join(one if "?" in one else one + rng.choice(backs) + rng.choice(("", "", *marks)) for one in words)
        return damaged(rng, text.encode()).decode(errors="surrogateescape") if rng.random() < 0.4 else text

    options = {
        "terrain": rng.choice(("clear", "mountain", "desert", "city", "stronghold")),
        "buy_edge": rng.random() < 0.3,
        "jihad": rng.choice((None, None, "fanatic", "dismal")),
        "isr": rng.choice((0, 0, 0, 1, 30)),
        "iw": rng.choice((0, 0, 0, 2, 30)),
        "using": rng.choice((None, None, None, "practice")),
    }
    forces = force("efadhs", ("", "", "/0", "/1")), force("eatlb", ("",))
    Path("case.txt").write_text(f"{forces!a} {options}")
    try:
        answer = api.odds(*forces, **options)
    except api.InputError as error:
        assert str(error).isprintable() and len(str(error)) < 1000, error
        return "refused"
    for battle in answer.battles:
        for spread in (battle.islamists_lost, battle.steps_lost):
            assert math.isclose(sum(spread), 1, abs_tol=1e-4) and min(spread) >= 0, spread
        assert 0 <= battle.clear <= 1
    return "answered"


def rulebook(rng):
    words = ["Towing", "Wind", "Cargo Trading", "Velmora", "Velmorra", "LOCKS", "Air Drop", "The", "Étape", "of"]
    pieces = ["see {}", "({})", "[CR {}]", "Rule {}", "{} miles", "{}/3", "{}, {}", "sail", "the", "Contents", "."]
    number, lines, heads = [1], [], []
    for _ in range(rng.choice((2, 10, 40))):
        number = rng.choice(
            ([*number, 1][:4], [*number[:-1], number[-1] + rng.choice((1, 1, 1, 0, 5))], [number[0] + 1])
        )
        heads.append(".".join(map(str, number)) + rng.choice(("", ".0", ".0")) * (len(number) == 1))
        lines.append(f"{heads[-1]} {' '.join(rng.sample(words, rng.randint(1, 2)))}")
    body = [
        line + "\n" + " ".join(rng.choices(words + pieces, k=rng.randrange(30))).format(*rng.choices(heads, k=60)) + "."
        for line in lines
    ]
    contents = ["Contents", *lines] * rng.randint(0, 1)
    return rng.choice(("\n", "\n", " ", "\f")).join(contents + body[: rng.randint(1, 2 * len(body))])


def lint(rng):
    raw = damaged(rng, rulebook(rng).encode())
    try:
        answer = api.lint(put("case.txt", raw))
    except api.InputError as error:
        assert [one.file for one in error.mistakes] == ["case.txt"]
        return "refused"
    lines = with_plain_line_ends(decode(raw, "")).count("\n") + 1
    assert all(1 <= one.line <= lines and one.message for one in answer.findings)
    if rng.random() < 0.1:
        command("lint", "case.txt")
    return "answered"
