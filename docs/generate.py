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
    def settled(finding):
        ruling = f"`{finding.settled_by}`{'' if finding.by_default else ', not the default'}."
        return f"{ruling * bool(finding.settled_by)} {f'We lack {finding.missing}.' * bool(finding.missing)}".strip()

    rows = ([one.kind, one.found_by, ", ".join(one.rules), one.summary, settled(one)] for one in audit.findings)
    summary = "{search} found by search, {query} by query, and {noted} noted.".format(**audit.found_by)
    return f"## {audit.game}\n\n{summary}\n\n{table(['Kind', 'Found by', 'Rules', 'Finding', 'Settled by'], rows)}"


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
