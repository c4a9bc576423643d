"""What the page is told of the open scenario, with the map drawn."""

from __future__ import annotations

from dataclasses import asdict
from itertools import chain, repeat
from secrets import token_hex

from ...api.workbench import page_data
from ...api.workbench.page_data import Json
from ...api.workbench.scenes import Scene, scene_of
from ...api.workbench.workspace import Workspace
from ..map.draw import draw
from ..map.key import sentences


def state(workspace: Workspace, after: bool) -> Json:
    if workspace.session is None:
        return {"revision": workspace.revision, "name": None} | page_data.safety(workspace)
    scene = scene_of(workspace.session.scenario, after=after)
    return page_data.state(workspace, scene) | page_data.safety(workspace) | picture(scene)


class LastPicture:
    """The picture that was last sent. A map of hexes is half a megabyte, and an order changes a line or two of it."""

    def __init__(self) -> None:
        self._id, self._lines = "", list[str]()

    def abridged(self, shown: Json, has: str | None = None) -> Json:
        """The state, with an id for its picture. If the page `has` the last, the lines that they share are blank."""
        if "svg" not in shown:
            return shown
        had = self._lines if has == self._id else []
        self._id, self._lines = token_hex(8), shown["svg"].split("\n")
        lines = ("" if line == old else line for line, old in zip(self._lines, chain(had, repeat("")), strict=False))
        return shown | {"svg": "\n".join(lines), "svg_id": self._id}


def picture(scene: Scene) -> Json:
    return {
        "svg": draw(scene, "page"),
        "key": sentences(scene),
        "check": scene.check.to_json(),
        "arrows": [asdict(one) for one in scene.arrows],
        "loads": [asdict(one) for one in scene.loads],
        "violation_places": scene.violation_places,
        "funds": scene.funds,
        "turns": list(scene.turns),
    }
