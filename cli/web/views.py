"""What the page is told of the open scenario, with the map drawn."""

from __future__ import annotations

from dataclasses import asdict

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
