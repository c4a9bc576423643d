"""Counts the clicks and keystrokes that enter a whole box of Enduring Freedom on the page.

The practice set stands for the box. Each step is counted as the page's controls need it and is then really taken, in
an empty folder, so the run also shows that nothing is left unknown and how long each step keeps the player waiting.
"""

from __future__ import annotations

import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from staffwork import api
from staffwork.api.workbench.workspace import Workspace
from staffwork.scenarios.editing.editor_spec import Cell
from staffwork.scenarios.editing.folder import Folder
from staffwork.scenarios.enduring_freedom import stand_ins
from staffwork.scenarios.games import find_game
from staffwork.scenarios.text.source import to_data
from staffwork.scenarios.text.syntax import parse

GAME = "enduring-freedom"
SECONDS_A_CLICK, SECONDS_A_KEY = 3, 0.6
"""A slow pace, which allows for reading each value off the board."""
Rows = Mapping[Any, Mapping[str, Any]]


def shipped(name: str) -> Any:
    file = find_game(GAME).shipped(name)
    assert file
    return to_data(parse(file.read_text("utf-8"), name, []))


def text(value: object) -> str:
    return (
        ", ".join(value) if isinstance(value, list) else str(value).lower() if isinstance(value, bool) else str(value)
    )


def keys_for(cell: Cell, value: object) -> int:
    """A list is picked from by typing until no earlier choice starts the same."""
    wanted = text(value).replace("defense", "defence")
    if cell.sort == "tick" or not cell.choices:
        return 1 if cell.sort == "tick" else len(wanted)
    starts = (wanted[:length] for length in range(1, len(wanted) + 1))
    return next(len(start) for start in starts if next(one for one in cell.choices if one.startswith(start)) == wanted)


class Owner:
    """Enters things on the page, and counts what that takes. A drag counts as a click."""

    def __init__(self, folder: Path) -> None:
        workspace = Workspace(Folder(folder))
        workspace.start(GAME)
        self.session, self.clicks, self.keys, self.waits = workspace.open_session, 2, 0, list[float]()

    def do(self, clicks: int, keys: int, change: Callable[..., None], *arguments: object) -> None:
        self.clicks, self.keys, start = self.clicks + clicks, self.keys + keys, time.process_time()
        change(*arguments)
        self.waits.append(time.process_time() - start)

    def add_rows(self, title: str, rows: Rows) -> None:
        """Tab goes from column to column, Enter adds the row, and its words and choices stay for the next."""
        table = next(
            one for one in self.session.editor_spec.tables(self.session.scenario._document) if one.title == title
        )
        self.clicks, before = self.clicks + 2, dict[str, Any]()
        for name, row in rows.items():
            typing = [0]
            for cell in table.required or ():
                value, stays = row.get(cell.trail[-1]), cell.sort in ("text", "choice")
                same = value == before.get(cell.trail[-1]) if stays else value is None
                typing.append(0 if same else 1 if value is None else keys_for(cell, value))
            tabs, before = max(at for at, count in enumerate(typing) if count or not at), dict(row)
            values = {key: text(one) for key, one in row.items()}
            self.do(0, len(str(name)) + tabs + sum(typing) + 1, self.session.add_row, [*table.trail, str(name)], values)

    def fill(self, trail: Sequence[str], values: Mapping[str, Any]) -> None:
        """Click the first cell, and Tab to the next. A choice is counted as if it were typed out."""
        self.clicks += 1
        for key, value in values.items():
            sort = "list" if isinstance(value, list) else "text"
            self.do(0, len(text(value)) + 1, self.session.enter, ["components", *trail, key], sort, text(value))

    def point(self, tool: str, targets: Sequence[Sequence[str]]) -> None:
        number = [one.label for one in self.session.editor_spec.tools].index(tool)
        self.clicks += 1
        for places in targets:
            self.do(1, 0, self.session.use_tool, number, list(places))

    def paste(self, title: str, name: str, rows: Rows) -> None:
        """Click the sheet, select all and copy; click the table's tab, paste, and press Ctrl-Enter."""
        columns = list(dict.fromkeys(key for row in rows.values() for key in row))
        lines = [
            [name, *columns],
            *([str(one), *(text(row.get(key, "")) for key in columns)] for one, row in rows.items()),
        ]
        self.do(2, 4, self.session.paste, "\n".join(map("\t".join, lines)), title)


def by_hand(owner: Owner, box: Any) -> None:
    owner.add_rows("Counters", box["units"])
    owner.add_rows("Islamist mix", box["islamists"])
    owner.add_rows("Jihad track", box["charts"]["jihad"])
    for trail, rows in ((["assets"], box["assets"]), (["charts", "terrain"], box["charts"]["terrain"])):
        owner.clicks += 1
        for name, row in rows.items():
            owner.fill([*trail, name], row)
    owner.clicks += 2
    for section, keys in (("zones", ("np", "stacking")), ("staging", ("capacity",))):
        for name, row in box[section].items():
            if figures := {key: row[key] for key in keys if key in row}:
                owner.fill([section, name], figures)
    owner.clicks += 3  # Done, Set up, and afterwards My copy.
    for key, values in (("kind", ("city", "stronghold")), ("terrain", ("mountain", "desert")), ("airbase", (True,))):
        for value in values:
            zones = [[name] for name, row in box["zones"].items() if row.get(key) == value]
            owner.point(key if value is True else str(value), zones)
    owner.point("road", [*box["roads"], *([area, to] for area, row in box["staging"].items() for to in row["roads"])])
    owner.point("border, no road", box["borders"])


def from_spreadsheets(owner: Owner, box: Any) -> None:
    owner.paste("Counters", "Unit", box["units"])
    owner.paste("Islamist mix", "Islamist", box["islamists"])
    owner.paste("Jihad track", "Level", box["charts"]["jihad"])
    owner.paste("Assets", "Asset", box["assets"])
    owner.paste("Terrain chart", "Terrain", box["charts"]["terrain"])
    airbases = {name: {"airbase": name == "Bagram", **row} for name, row in box["zones"].items()}
    owner.paste("Zones", "Zone", airbases)
    owner.paste("Staging Areas", "Staging Area", box["staging"])
    for links in ("roads", "borders"):
        owner.do(2, 4, owner.session.paste, "\n".join([links, "From\tTo", *map("\t".join, box[links])]), "")


def main() -> None:
    box, charts = shipped("practice.yaml"), stand_ins.CHARTS
    print("| Way | Clicks | Keystrokes | Minutes | Slowest step, CPU s | Still unknown |\n|---|---|---|---|---|---|")
    for name, way in (("From the board", by_hand), ("From spreadsheets", from_spreadsheets)):
        with tempfile.TemporaryDirectory() as folder:
            way(owner := Owner(Path(folder)), box)
            owner.clicks += 1
            owner.fill([], {"whole_map": True})
            owner.fill(["recruits"], box["recruits"] | {"count": 30})
            owner.fill(["charts", "np"], charts["np"])
            others = {key: one for key, one in charts.items() if key != "np"}
            owner.fill(["charts"], others | {"placement": box["charts"]["placement"]})
            left = [one.title for one in api.my_copy(GAME, folder=folder).parts if one.known < one.total]
        minutes = (owner.clicks * SECONDS_A_CLICK + owner.keys * SECONDS_A_KEY) / 60
        print(
            f"| {name} | {owner.clicks} | {owner.keys} | {minutes:.0f} | {max(owner.waits):.2f} | {', '.join(left)} |"
        )


if __name__ == "__main__":
    main()
