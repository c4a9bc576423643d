"""The target that writes and damages CSV files and workbooks."""

import csv
import io
import re
import zipfile

import openpyxl

from staffwork import api

from .cases import meaning, opened, put, tree_of
from .damage import NUMBERS, ODD, damaged, mutated

NAMES = ("Rifles", "Légion", "A, B", 'Say; "C"', "1/7", "10.5")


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
