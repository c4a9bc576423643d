"""Writes the parts of the docs that come from the program: `make docs`. Tests hold the pages to it."""

from pathlib import Path

from staffwork import api

DOCS = Path(__file__).parent
NEXT_WAR = ("next-war-iran", "next-war-insurgency")
GENERATED = "<!-- From here on, `make docs` writes this page. -->"


def table(headings, rows):
    cells = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(cell.replace('|', '/') for cell in row)} |\n" for row in cells)


def findings(audit):
    def row(one):
        ruling = f"`{one.settled_by}`{'' if one.by_default else ', not the default'}" if one.settled_by else ""
        way = f"{one.found_by}: {one.found_as[0]}" if one.found_by == "search" and one.found_as else one.found_by
        return [one.severity, ", ".join(one.rules), f"**{one.title}**<br>{one.summary}", one.fix, way, ruling]

    ways = "{search} found by search, {query} by query, and {noted} noted.".format(**audit.found_by)
    severities = "; ".join(f"{severity}: {count}" for severity, count in audit.severities.items()).capitalize()
    rows = table(["Severity", "Rules", "Finding", "Proposed fix", "Found by", "Settled by"], map(row, audit.findings))
    return f"## {audit.game}\n\n{ways} {severities}.\n\n{rows}"


def coverage(game):
    answer = api.rules(game)
    rulings = (
        [
            f"`{one.name}`",
            ", ".join(one.rules),
            one.question,
            " ".join(f"`{choice}`: {meaning}" for choice, meaning in one.choices.items()),
        ]
        for one in answer.rulings
    )
    return (
        "## Rulings\n\nThe first choice is the default.\n\n"
        f"{table(['Name', 'Rules', 'Question', 'Choices'], rulings)}\n"
        f"## Not encoded\n\n{table(['Rules', 'What is left out'], answer.not_encoded.items())}"
    )


def write(page, text):
    path = DOCS / page
    by_hand = path.read_text(encoding="utf-8").partition(GENERATED)[0]
    path.write_text(f"{by_hand}{GENERATED}\n\n{text}", encoding="utf-8")


if __name__ == "__main__":
    write("findings.md", "\n".join(findings(api.audit(game)) for game in ("enduring-freedom", *NEXT_WAR)))
    for game in NEXT_WAR:
        write(f"{game}.md", coverage(game))
