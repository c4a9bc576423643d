"""The docs' commands and code run, and print what the docs say."""

import re
import runpy
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from staffwork import api
from staffwork.cli.commands.main import app

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md"))]
DESIGN = "docs/design-a-game.md"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


def run_transcript(transcript):
    """Each line that is shown must be printed, in that sequence. One that ends in `...` shows just the start.

    What follows a prompt is typed in.
    """
    commands = [one.splitlines() for one in transcript.split("$ staffwork ")[1:]]
    assert commands
    for command, *shown in commands:
        typed = "".join(re.findall(r"^(?:Turn \d, |\[Enter)[^>]*> (.*\n)", "\n".join([*shown, ""]), re.MULTILINE))
        result = CliRunner().invoke(app, shlex.split(command), input=typed, catch_exceptions=False)
        assert result.exit_code != 2, result.output
        printed = iter(result.stdout.splitlines())
        for line in (line for line in shown if line != "..."):
            start = line.removesuffix("...")
            found = any(one == line or (start != line and one.startswith(start)) for one in printed)
            assert found, f"{line}\nis not in\n{result.stdout}"


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console") and page != DESIGN])
def test_a_transcript(page):
    """A YAML block that starts with a file's name, on any page, is there as that file."""
    for block in (one for each in PAGES for one in blocks(each, "yaml")):
        if named := re.match(r"# ([\w-]+\.yaml)\n", block):
            Path(named[1]).write_text(block, encoding="utf-8")
    run_transcript("".join(blocks(page, "console")))


def test_a_game_is_designed_step_by_step_and_is_the_example_when_it_is_audited():
    """A YAML block is added to the file, and a diff changes it."""
    text, audited = "", []
    for language, block in re.findall(r"```(\w+)\n(.*?)```", text_of(DESIGN), re.DOTALL):
        if language == "yaml":
            text += block
        elif language == "diff":
            old, new = ("".join(line[1:] for line in block.splitlines(True) if line[0] != sign) for sign in "+-")
            assert text.count(old) == 1
            text = text.replace(old, new)
        else:
            Path("drovers.yaml").write_text(text, encoding="utf-8")
            run_transcript(block)
            audited += [text] if "staffwork audit" in block else []
    api.copy_examples("examples")
    assert Path("examples/drovers.yaml").read_text(encoding="utf-8").endswith(audited[0])
    assert api.check(api.load("found/01-exploit.yaml")).verdict == "legal"


def test_the_sample_scenario_with_the_sample_house_rules_is_legal():
    Path("sample.yaml").write_text("".join(blocks("docs/files.md", "yaml")), encoding="utf-8")
    assert api.check(api.load("sample.yaml")).verdict == "legal"


def test_the_sample_of_the_rule_language_can_be_planned():
    Path("sample.yaml").write_text(blocks("docs/rule-language.md", "yaml")[0], encoding="utf-8")
    plan = api.plan(api.load("sample.yaml"))
    assert plan.status == "optimal"
    assert plan.goals[0].met


def test_the_sample_of_a_whole_game_is_legal():
    [sample] = (one for one in blocks("docs/your-own-game.md", "yaml") if "Night Patrol" in one)
    Path("sample.yaml").write_text(sample, encoding="utf-8")
    assert api.check(api.load("sample.yaml")).verdict == "legal"


def test_the_api_page_runs_and_names_all_that_is_public():
    exec(blocks("docs/api.md", "python")[0], {})
    assert [name for name in api.__all__ if f"`{name}" not in text_of("docs/api.md")] == []


def test_each_ruling_is_listed_with_its_default_first():
    rows = [re.findall(r"`([\w-]+)`", line) for line in text_of("docs/enduring-freedom.md").splitlines()]
    for ruling in api.rules("enduring-freedom").rulings:
        assert [ruling.name, *ruling.choices] in rows


@pytest.mark.parametrize("game", ["next-war-iran", "next-war-insurgency"])
def test_a_next_war_page_has_a_legal_sample_and_the_rulings_of_today(game):
    page = f"docs/{game}.md"
    Path("sample.yaml").write_text(blocks(page, "yaml")[0], encoding="utf-8")
    assert api.check(api.load("sample.yaml")).verdict != "illegal"
    assert runpy.run_path(ROOT / "docs/generate.py")["coverage"](game) in text_of(page)


@pytest.mark.parametrize("page", PAGES)
def test_each_link_leads_somewhere(page):
    for target, _, anchor in (link.partition("#") for link in re.findall(r"\]\(([^)\s]+)\)", text_of(page))):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]


def test_the_readme_lists_every_page():
    assert [page for page in PAGES[1:] if f"({page})" not in text_of("README.md")] == []
