"""Each change that the page can ask for. It names its sort under `do`."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from .workspace import Workspace

Trail = Annotated[list[str], Field(min_length=1, max_length=8)]


class Change(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    def apply(self, workspace: Workspace) -> None:
        raise NotImplementedError


class Open(Change):
    do: Literal["open", "example", "new", "practice"]
    name: str
    discard: bool = False

    def apply(self, workspace: Workspace) -> None:
        if self.do == "open":
            workspace.open(self.name, self.discard)
        elif self.do == "example":
            workspace.open_example(self.name, self.discard)
        else:
            workspace.start(self.name, self.do == "practice", self.discard)


class Step(Change):
    do: Literal["undo", "redo", "reload", "back"]

    def apply(self, workspace: Workspace) -> None:
        if self.do == "redo":
            workspace.editor_session.redo()
        else:
            {"undo": workspace.open_session.undo, "reload": workspace.reload, "back": workspace.go_back}[self.do]()


class Save(Change):
    do: Literal["save"]
    name: str | None = None

    def apply(self, workspace: Workspace) -> None:
        workspace.editor_session.save(self.name)


class Orders(Change):
    do: Literal["orders"]
    drop: list[Annotated[int, Field(ge=0)]] = []
    add: list[dict[str, Any]] = []

    def apply(self, workspace: Workspace) -> None:
        workspace.open_session.reorder(self.drop, self.add)


class Goals(Change):
    do: Literal["goals"]
    goals: list[dict[str, Any]]

    def apply(self, workspace: Workspace) -> None:
        workspace.open_session.set_goals(self.goals)


class Enter(Change):
    do: Literal["enter"]
    trail: Trail
    sort: str = "text"
    text: str

    def apply(self, workspace: Workspace) -> None:
        workspace.open_session.enter(self.trail, self.sort, self.text)


class AddRow(Change):
    do: Literal["row"]
    trail: Trail
    values: dict[str, str]

    def apply(self, workspace: Workspace) -> None:
        workspace.open_session.add_row(self.trail, self.values)


class UseTool(Change):
    do: Literal["tool"]
    tool: int
    places: list[str] = Field(max_length=1000)

    def apply(self, workspace: Workspace) -> None:
        workspace.open_session.use_tool(self.tool, self.places)


class Stand(Change):
    do: Literal["stand"]
    unit: str
    place: str | None

    def apply(self, workspace: Workspace) -> None:
        workspace.open_session.stand(self.unit, self.place)


class Arrange(Change):
    do: Literal["arrange"]
    points: dict[str, tuple[float, float]]

    def apply(self, workspace: Workspace) -> None:
        workspace.open_session.arrange(self.points)


class LookUp(Change):
    do: Literal["look up"]
    section: str
    line: str = Field(max_length=1000)
    answers: list[str]

    def apply(self, workspace: Workspace) -> None:
        workspace.open_session.look_up(self.section, self.line, self.answers)


class Witness(Change):
    do: Literal["witness"]
    summary: str
    scenario: dict[str, Any]

    def apply(self, workspace: Workspace) -> None:
        workspace.show_witness(self.summary, self.scenario)


class Play(Change):
    do: Literal["play", "finish turn"]
    ask: bool = True

    def apply(self, workspace: Workspace) -> None:
        if self.do == "play":
            workspace.play(self.ask)
        else:
            workspace.play_session.finish_turn(self.ask)


class Answer(Change):
    do: Literal["answer"]
    given: str | list[str] | None = None

    def apply(self, workspace: Workspace) -> None:
        workspace.play_session.answer(self.given)


AnyChange = Annotated[
    Open | Step | Save | Orders | Goals | Enter | AddRow | UseTool | Stand | Arrange | LookUp | Witness | Play | Answer,
    Field(discriminator="do"),
]
