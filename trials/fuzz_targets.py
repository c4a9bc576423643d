"""What is fuzzed. A target gives "answered" or "refused"; whatever it raises is a fault."""

import csv
import io
import json
import math
import operator
import re
import shutil
import zipfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import openpyxl
from fuzz_language import Expressions, Words
from fuzz_mutations import NUMBERS, ODD, damaged, mutated, slots, written
from helpers import harbour
from typer.testing import CliRunner

from staffwork import api
from staffwork.cli.commands.main import app
from staffwork.scenarios.text.source import decode, to_data, with_plain_line_ends
from staffwork.scenarios.text.syntax import parse

ROOT = Path(__file__).resolve().parents[1]
FROZEN = ROOT / "tests/compatibility/format-1"
GAMES = {"enduring-freedom": "ef", "next-war-iran": "iran", "next-war-insurgency": "insurgency"}
PLAN_SECONDS = 1
NAMES = ("Rifles", "Légion", "A, B", 'Say; "C"', "1/7", "10.5")
OF_THE_WHOLE_FILE = re.compile(r"This is (not a|rich|a web|an [oO])|This (workbook|game)|The (file|sheet) ")
FREE_TEXT = ("type", "name", "id", "$schema", "units", "zones", "staging", "islamists", "packets")


class Target(NamedTuple):
    run: Callable
    cases: int


def tree_of(text):
    return to_data(parse(text, "", []))


@cache
def samples(game):
    """The text and tree of each of a game's examples and frozen scenarios."""
    shipped = [*ROOT.glob("scenarios/*/examples/*.yaml"), *ROOT.glob("scenarios/*/starter.yaml")]
    paths = sorted([*shipped, *FROZEN.iterdir()])
    texts = (path.read_text(encoding="utf-8") for path in paths if ".game" not in path.name)
    return [(text, tree_of(text)) for text in texts if re.search(rf'game"?: "?{game}', text)]


def warm_up():
    """What is loaded before the fork is not loaded again by each child."""
    for game, short in GAMES.items():
        samples(game)
        api.check(api.load(FROZEN / f"{short}-orders.json"))
    api.check(api.load(FROZEN / "ef-part-way.yaml"))


def put(name, raw):
    """Writes a case beside the files that it may name."""
    if not Path("ef-components.yaml").exists():
        shutil.copytree(FROZEN, ".", dirs_exist_ok=True)
    Path(name).write_bytes(raw)
    return name


def opened(read, *arguments, **options):
    """What was read; or None, if it was refused with the file, the line and a cause in plain words."""
    try:
        return read(*arguments, **options)
    except api.InputError as error:
        assert error.mistakes
        for one in error.mistakes:
            assert one.file and (one.line or OF_THE_WHOLE_FILE.match(one.message)), f"no place: {one}"
            assert not re.search(r"(Input|Value|List) should|\bNone\b(?!.?['}])|object at 0x", one.message), one
            assert str(one).isprintable() and len(one.message) < 1000, f"unreadable: {one}"
            if one.line and Path(one.file).suffix in (".yaml", ".json"):
                text = with_plain_line_ends(decode(Path(one.file).read_bytes(), ""))
                assert one.line <= text.count("\n") + 1, f"past the end: {one}"
        return None


def command(*words):
    result = CliRunner().invoke(app, list(words), catch_exceptions=False)
    assert result.exit_code in range(4) and result.output, words


def meaning(name):
    if scenario := opened(api.load, name):
        try:
            answer = api.check(scenario, other_rulings=False).to_json()
        except api.InputError as error:  # A battle can be too large to work out.
            return str(error)
        return json.loads(json.dumps(answer, allow_nan=False))
    return None


def undated(orders):
    """An answer dates its orders only if they span turns, and a file's own keep their places in it."""
    return sorted(str(order | {"turn": None}) for order in orders)


def judged(rng, name):
    """Loads and checks a scenario, and now and then asks more of it."""
    if (answer := meaning(name)) is None:
        return "refused"
    match rng.randrange(30):
        case 0:
            command("plan", name, "--time-limit", str(PLAN_SECONDS))
        case 1 | 2:
            command("check", name)
        case 3:
            command("odds", name)
        case 4 | 5 | 6 if isinstance(answer, dict):
            copy, orders = rng.choice(("copy.yaml", "copy.json")), answer["orders"][rng.randint(0, 2) :]
            api.save(api.load(name), orders, copy, overwrite=True)
            assert undated(meaning(copy)["orders"]) == undated(orders), "a saved file has other orders"
    return "answered"


def scenario(game, rng):
    text, tree = rng.choice(samples(game))
    sort = rng.randrange(20)
    if sort < 5:
        return judged(rng, put("case.json" if text[0] == "{" else "case.yaml", damaged(rng, text.encode())))
    if sort == 5:
        return with_a_slip(rng, tree)
    tree = mutated(rng, tree, [other for _, other in samples(game)])
    name = put(*written(rng, tree))
    if sort == 6:
        assert meaning(name) == meaning(put(*written(rng, tree))), "two ways to write one tree differ"
    return judged(rng, name)


def with_a_slip(rng, tree):
    """A word that means nothing, in place of a value or as one more key, must never be passed over."""
    tree = json.loads(json.dumps(tree))
    owner, key = rng.choice([(owner, key) for owner, key in slots(tree) if key not in FREE_TEXT])
    owner["zqx" if isinstance(owner, dict) and rng.random() < 0.3 else key] = "zqx"
    assert opened(api.load, put(*written(rng, tree))) is None, f"a slip at {key} is passed over"
    return "refused"


def components(rng):
    game = rng.choice(list(GAMES))
    whole = json.loads((FROZEN / f"{GAMES[game]}-orders.json").read_bytes())
    name, raw = written(rng, mutated(rng, whole["components"], [tree for _, tree in samples(game)]))
    whole["components"] = put(f"own-{name}", damaged(rng, raw) if rng.random() < 0.2 else raw)
    whole["orders"] = rng.sample(whole["orders"], 4)
    return judged(rng, put("case.json", json.dumps(whole, indent=1).encode()))


def spreadsheet(rng):
    """A table of known values must be read as just those. Then it is damaged."""
    units = {
        f"{rng.choice(NAMES)} {number}": {
            "contingent": rng.choice(("US", "NATO")),
            "type": rng.choice(("sof", "air", "armor")),
            "combat": rng.randrange(10),
            "heavy": rng.random() < 0.5,
            "count": rng.randint(1, 3),
        }
        for number in range(rng.randint(1, 5))
    }
    fields = rng.sample(["contingent", "type", "combat", "heavy", "count"], 5)
    rows = [["Unit", *map(str.title, fields)], *([name, *map(one.get, fields)] for name, one in units.items())]
    rows[:0] = rng.choice(([], [["My counters"], []]))
    write = workbook if rng.random() < 0.3 else delimited
    sort = rng.randrange(8)
    if sort == 0:
        assert tree_of(api.import_components(put("case.csv", write(rng, rows)))) == {"units": units}, "misread"
        return "answered"
    if sort < 4:
        rows += [[], ["Zone", "Kind", "Airbase", "Neighbours"], ["Oasis", "region", "x", "Herat; Farah"]]
        cells = [[str(one) if isinstance(one, bool) else one for one in (*ODD, *NUMBERS)], ["=A1", "1-Mar", "Total"]]
        raw = write(rng, [row if isinstance(row, list) else [row] for row in mutated(rng, rows, [cells])])
    else:
        raw = write(rng, rows)
        raw = with_a_part_damaged(rng, raw) if write is workbook and sort > 4 else damaged(rng, raw)
    notes = []
    if (text := opened(api.import_components, put("case.csv", raw), notes=notes)) is None:
        return "refused"
    put("imported.yaml", text.encode())
    head = "format: 1\ngame: enduring-freedom\ncomponents: "
    direct, imported = (meaning(put("case.yaml", (head + name).encode())) for name in ("case.csv", "imported.yaml"))
    if isinstance(direct, dict):
        direct["notes"] = [one for one in direct["notes"] if one not in notes]
    assert direct == imported, "a table and its import differ"
    return "answered"


def delimited(rng, rows):
    text = io.StringIO()
    quoting = rng.choice((csv.QUOTE_MINIMAL, csv.QUOTE_ALL))
    csv.writer(text, delimiter=rng.choice(",;\t"), quoting=quoting).writerows(rows)
    return text.getvalue().encode(rng.choice(("utf-8", "utf-8-sig", "cp1252", "utf-16")), "replace")


def workbook(rng, rows):
    book, raw = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([one if isinstance(one, int | float | None) else printable(one) for one in row])
    book.save(raw)
    return with_a_part_damaged(rng, raw.getvalue(), parts=())


def printable(value):
    return "".join(filter(str.isprintable, str(value)))


def with_a_part_damaged(rng, raw, parts=("xl/worksheets/sheet1.xml",) * 5 + ("xl/workbook.xml", "xl/styles.xml")):
    """It also drops the times of saving, so that a case has the same bytes on any day."""
    chosen, out = parts and rng.choice(parts), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as old, zipfile.ZipFile(out, "w") as new:
        for name in old.namelist():
            part = re.sub(rb"\d{4}-\d\d-\d\dT[\d:]{8}", b"2001-01-01T00:00:00", old.read(name))
            new.writestr(zipfile.ZipInfo(name), damaged(rng, part) if name == chosen else part, zipfile.ZIP_DEFLATED)
    return out.getvalue()


@cache
def recorded_game():
    text = (FROZEN / "ef.game.yaml").read_text(encoding="utf-8")
    return text, tree_of(text)


def record(rng):
    """A record that is taken up is written again, and must then replay to the same state."""
    text, tree = recorded_game()
    if rng.random() < 0.15:
        name = put("case.yaml", damaged(rng, text.encode()))
    else:
        tree = tree | {"log": tree["log"][: rng.randint(1, len(tree["log"]))]}
        part = rng.choice((["log"], ["log"], ["start"], list(tree)))
        rest = {key: one for key, one in tree.items() if key not in part}
        tree = rest | mutated(rng, {key: tree[key] for key in part}, [tree, *(one for _, one in samples(tree["game"]))])
        name = put("case.json", json.dumps(tree, indent=1).encode())
    Path("case.game.yaml").unlink(missing_ok=True)
    if (game := opened(api.play, name, seed=1)) is None:
        return "refused"
    try:
        game.finish_turn(ask=False)
    except api.InputError as error:  # The game is over, or needs a fact.
        assert str(error)
    assert api.play(name).state() == game.state(), "a record replays to another state"
    return "answered"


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


FACTS = {
    "unit.combat": 3,
    "unit.heavy": False,
    "unit.elite": True,
    "unit.contingent": "US",
    "unit.type": "sof",
    "origin.kind": "staging",
    "origin.airbase": False,
    "target.name": "Bagram",
    "target.terrain": "desert",
}
OTHER_VALUES = {"unit.contingent": "NATO", "unit.type": "air", "origin.kind": "city", "target.name": "Pakistan"}
SIGNS = {"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
ONE_ASSAULT = {
    "format": 1,
    "game": "enduring-freedom",
    "components": {
        "base": "none",
        "staging": {"Pakistan": {"capacity": 4}},
        "zones": {"Bagram": {"kind": "region", "terrain": "desert"}},
        "units": {"A": {"contingent": "US", "type": "sof", "combat": 3, "elite": True, "airmobile": True}},
    },
    "position": {"np": 9, "units": {"Pakistan": ["A"]}},
    "orders": [{"assault": "A", "to": "Bagram"}],
}


def condition(rng, depth):
    """A condition's text, and whether it holds of that assault."""
    if depth and rng.random() < 0.7:
        (one, first), (other, second) = condition(rng, depth - 1), condition(rng, depth - 1)
        both, either = (f"({one} and {other})", first and second), (f"({one} OR {other})", first or second)
        return rng.choice((both, either, (f"not {one}", not first)))
    name, value = rng.choice(list(FACTS.items()))
    if isinstance(value, bool):
        return rng.choice(((name, value), (f"{name} == false", not value), (f"{name} != True", not value)))
    if isinstance(value, int):
        sign, number = rng.choice(list(SIGNS)), rng.choice((-1, 2, 3, 4, 2.5, 3.0, 2.999, 3.001))
        return f"{name} {sign} {number}", SIGNS[sign](value, number)
    words = rng.choices((value, value.upper(), OTHER_VALUES.get(name, "mountain")), k=rng.randint(1, 2))
    among = value.upper() in map(str.upper, words)
    return rng.choice(((f"{name} in {words}", among), (f"{name} not in {words}", not among)))


def house_rule(rng):
    when, holds = condition(rng, rng.randint(0, 4))
    if hurt := rng.random() < 0.6:
        when = damaged(rng, when.encode()).decode(errors="surrogateescape")
    rules = {"house_rules": [{"id": "H1", "forbid": "assault", "when": when}]}
    answer = meaning(put("case.json", json.dumps(ONE_ASSAULT | rules).encode()))
    assert hurt or answer["verdict"] == ("illegal" if holds else "legal"), f"misread: {when}"
    return "answered" if answer else "refused"


HARBOUR = Words(
    unit={"truth": ("swims", "tired", "hurt", "side == 'red'"), "number": ("power",)},
    place={"truth": ("port", "name == 'Fort'"), "number": ("height",)},
    verbs=("jump", "walk", "shoot", "rest"),
    units=("Guard 1", "Chief"),
    places=("Quay", "Mill", "Isle"),
)


def rule_language(rng):
    orders = [{"jump": "Guard 1", "to": "Mill"}, {"walk": "Diver", "path": ["Mill", "Fort"]}, {"rest": "Chief"}]
    data = harbour.data(harbour.ANYTHING) | Expressions(rng, HARBOUR).sections() | {"orders": rng.sample(orders, 2)}
    if meaning(name := put("case.json", json.dumps(data).encode())) is None:
        return "refused"
    command(rng.choice(("plan", "plan", "fix")), name, "--time-limit", str(PLAN_SECONDS))
    return "answered"


def own_game(rng):
    tree = tree_of(api.new_game())
    if rng.random() < 0.25:
        return judged(rng, put("case.yaml", damaged(rng, api.new_game().encode())))
    return judged(rng, put(*written(rng, mutated(rng, tree, [tree]))))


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


TARGETS = {
    **{game: Target(partial(scenario, game), 3000 if game == "enduring-freedom" else 1500) for game in GAMES},
    "components": Target(components, 1000),
    "spreadsheets": Target(spreadsheet, 2000),
    "records": Target(record, 1000),
    "odds": Target(odds, 1000),
    "house-rules": Target(house_rule, 3000),
    "rule-language": Target(rule_language, 2000),
    "own-games": Target(own_game, 1500),
    "lint": Target(lint, 3000),
}
