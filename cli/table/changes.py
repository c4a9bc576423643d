"""Each change that the page can ask for. It names its sort under `do`."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from .room import Room

Trail = Annotated[list[str], Field(min_length=1, max_length=8)]


class Change(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    def apply(self, room: Room) -> None:
        raise NotImplementedError


class Open(Change):
    do: Literal["open", "example", "new", "practice"]
    name: str
    discard: bool = False

    def apply(self, room: Room) -> None:
        if self.do == "open":
            room.open(self.name, self.discard)
        elif self.do == "example":
            room.open_example(self.name, self.discard)
        else:
            room.start(self.name, self.do == "practice", self.discard)


class Step(Change):
    do: Literal["undo", "redo", "reload", "back"]

    def apply(self, room: Room) -> None:
        if self.do == "redo":
            room.scenario_desk.redo()
        else:
            {"undo": room.open_desk.undo, "reload": room.reload, "back": room.go_back}[self.do]()


class Save(Change):
    do: Literal["save"]
    name: str | None = None

    def apply(self, room: Room) -> None:
        room.scenario_desk.save(self.name)


class Orders(Change):
    do: Literal["orders"]
    drop: list[Annotated[int, Field(ge=0)]] = []
    add: list[dict[str, Any]] = []

    def apply(self, room: Room) -> None:
        room.open_desk.reorder(self.drop, self.add)


class Goals(Change):
    do: Literal["goals"]
    goals: list[dict[str, Any]]

    def apply(self, room: Room) -> None:
        room.open_desk.set_goals(self.goals)


class Enter(Change):
    do: Literal["enter"]
    trail: Trail
    sort: str = "text"
    text: str

    def apply(self, room: Room) -> None:
        room.open_desk.enter(self.trail, self.sort, self.text)


class AddRow(Change):
    do: Literal["row"]
    trail: Trail
    values: dict[str, str]

    def apply(self, room: Room) -> None:
        room.open_desk.add_row(self.trail, self.values)


class UseTool(Change):
    do: Literal["tool"]
    tool: int
    places: list[str] = Field(max_length=1000)

    def apply(self, room: Room) -> None:
        room.open_desk.use_tool(self.tool, self.places)


class Stand(Change):
    do: Literal["stand"]
    unit: str
    place: str | None

    def apply(self, room: Room) -> None:
        room.open_desk.stand(self.unit, self.place)


class Arrange(Change):
    do: Literal["arrange"]
    points: dict[str, tuple[float, float]]

    def apply(self, room: Room) -> None:
        room.open_desk.arrange(self.points)


class LookUp(Change):
    do: Literal["look up"]
    section: str
    line: str = Field(max_length=1000)
    answers: list[str]

    def apply(self, room: Room) -> None:
        room.open_desk.look_up(self.section, self.line, self.answers)


class Witness(Change):
    do: Literal["witness"]
    summary: str
    scenario: dict[str, Any]

    def apply(self, room: Room) -> None:
        room.show_witness(self.summary, self.scenario)


class Play(Change):
    do: Literal["play", "finish turn"]
    ask: bool = True

    def apply(self, room: Room) -> None:
        if self.do == "play":
            room.play(self.ask)
        else:
            room.game_desk.finish_turn(self.ask)


class Answer(Change):
    do: Literal["answer"]
    given: str | list[str] | None = None

    def apply(self, room: Room) -> None:
        room.game_desk.answer(self.given)


AnyChange = Annotated[
    Open | Step | Save | Orders | Goals | Enter | AddRow | UseTool | Stand | Arrange | LookUp | Witness | Play | Answer,
    Field(discriminator="do"),
]
