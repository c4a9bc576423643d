"""The samples that cases start from, and what every answer and every refusal must be like."""

import json
import re
import shutil
from functools import cache
from pathlib import Path

from typer.testing import CliRunner

from staffwork import api
from staffwork.cli.commands.main import app
from staffwork.scenarios.text.source import to_data
from staffwork.scenarios.text.syntax import parse

ROOT = Path(__file__).resolve().parents[2]
FROZEN = ROOT / "tests/compatibility/format-1"
GAMES = {"enduring-freedom": "ef", "next-war-iran": "iran", "next-war-insurgency": "insurgency"}
PLAN_SECONDS = 1
OF_THE_WHOLE_FILE = re.compile(r"This is (not a|rich|a web|an [oO])|This (workbook|game)|The (file|sheet) ")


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


def letters_of(file):
    """Its bytes, less the zeros of UTF-16. It may be too damaged to decode."""
    return Path(file).read_bytes().replace(b"\0", b"")


def opened(read, *arguments, **options):
    """What was read; or None, if it was refused with the file, the line and a cause in plain words."""
    try:
        return read(*arguments, **options)
    except api.InputError as error:
        assert error.mistakes
        for one in error.mistakes:
            assert one.file and (one.line or OF_THE_WHOLE_FILE.match(one.message)), f"no place: {one}"
            assert not re.search(r"(Input|Value|List) should|object at 0x", one.message), one
            if re.search(r"\bNone\b(?!.?['}])", one.message):
                assert b"None" in letters_of(one.file), f"Python's word, not the file's: {one}"
            assert str(one).isprintable() and len(one.message) < 1000, f"unreadable: {one}"
            if one.line and Path(one.file).suffix in (".yaml", ".json"):
                assert one.line <= len(re.split(rb"\r\n?|\n", letters_of(one.file))), f"past the end: {one}"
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
