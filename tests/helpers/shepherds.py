"""A small faultless rulebook for lint's tests, and ways to change it."""

import re

CHAPTERS = {
    "Valley": "Farms Fences Gates Lanes Ponds Barns",
    "Herding": "Dogs Whistles Strays Pens Droving Fords",
    "Weather": "Rain Frost Drought Gales Fog Thunder",
    "Markets": "Bidding Fleeces Lambs Loans Tolls Wagons",
    "Dangers": "Wolves Thieves Cliffs Bogs Ticks Fires",
}


def a_book():
    """Five chapters of six sections. Each section cites the one at its place in the next chapter."""
    titles = [sections.split() for sections in CHAPTERS.values()]
    lines = []
    for chapter, name in enumerate(CHAPTERS, 1):
        lines.append(f"{chapter}.0 {name}")
        for section, title in enumerate(titles[chapter - 1], 1):
            cited = f"{titles[chapter % 5][section - 1].lower()} ({chapter % 5 + 1}.{section})"
            lines += [f"{chapter}.{section} {title}", f"A shepherd must always mind the {cited}."]
    return "\n".join(lines) + "\n"


BOOK = a_book()
CONTENTS = "Contents\n" + "".join(re.findall(r"(?m)^\d.*\n", BOOK)) + "\n"
LONG = "Nothing happens here for a very long while.\n" * 10


def edited(text, *edits):
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def long(text):
    return re.sub(r"(?m)^\d.*\n", rf"\g<0>{LONG}", text)


def found(result):
    return sorted((one.kind, one.target) for one in result.findings)
