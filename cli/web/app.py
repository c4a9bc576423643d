"""The routes. All run on the event loop, one at a time: neither the terms nor Z3 may be used by two threads at once."""

import asyncio
from dataclasses import asdict, replace
from importlib.resources import files
from typing import Annotated, Any, Literal

from fastapi import Body, FastAPI, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from pydantic import AfterValidator, BaseModel, Json, TypeAdapter

from ... import api
from ...api import answers
from ...api.workbench import offers, page_data, plan_options
from ...api.workbench.completion import Completer
from ...api.workbench.play_session import PlaySession
from ...api.workbench.rule_preview import FilledForm, preview_of
from ...api.workbench.ruling_effect import effect_of
from ...api.workbench.scenes import scene_of
from ...api.workbench.workspace import Unsaved, Workspace
from ..exits import explain
from ..map.draw import draw, styles
from ..map.report import report, with_numbers
from ..reports import play_report, short_reports
from ..reports.screen import heading
from . import changes, copy_routes, plans, views
from .guard import Guard
from .jobs import Jobs

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_WAIT, _TICK = 0.3, 0.01
Orders = Annotated[Json[Any] | None, Query()]
Aims = Annotated[Json[Any], AfterValidator(TypeAdapter(dict[str, list[str]]).validate_python), Query()]
Briefing = Annotated[Json[Any], AfterValidator(TypeAdapter(list[plans.ReportLine]).validate_python), Query()]


class Conditions(BaseModel):
    """The keywords of `odds` for a typed battle. A blank one is left out."""

    terrain: str = ""
    jihad: str = ""
    ties: str = ""
    buy_edge: bool = False


class JobRequest(plan_options.PlanOptions):
    """A slow question, with the options of every task."""

    task: Literal["plan", "explain", "fix", "reach", "odds", "battle", "other_rulings", "audit"]
    unit: str = ""
    own: bool = False
    ours: str = ""
    theirs: str = ""
    conditions: Conditions = Conditions()


def create(workspace: Workspace, jobs: Jobs, port: int, secret: str) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guard, port=port, secret=secret)
    _add_errors(app, workspace)
    _add_questions(app, workspace)
    _add_pictures(app, workspace)
    _add_typing(app, workspace)
    _add_jobs(app, workspace, jobs)
    copy_routes.add_to(app, workspace)
    last_picture = views.LastPicture()

    @app.get("/api/state")
    async def state(after: bool = True) -> Response:
        return JSONResponse(last_picture.abridged(views.state(workspace, after)))

    @app.post("/api/change")
    async def change(
        asked: Annotated[dict[str, Any], Body()], revision: int, after: bool = True, has: str | None = None
    ) -> Response:
        if revision != workspace.revision:
            message = "The page has changed, perhaps in another window. It is shown as it now is."
            return JSONResponse({"errors": [{"message": message}], "stale": True}, 409)
        changes.apply(workspace, asked)
        workspace.revision += 1
        try:
            shown = views.state(workspace, after)
        except Exception:  # It can be read, and cannot be judged or shown.
            workspace.take_back()
            raise
        workspace.keep_unsaved()  # Before the reply, so that no change is shown and then lost.
        return JSONResponse(last_picture.abridged(shown, has) | page_data.safety(workspace))

    static = {one.name: one for one in files(__package__).joinpath("static").iterdir()}

    @app.get("/")
    @app.get("/{name}")
    async def page(name: str = "index.html") -> Response:
        if name == "map.css":
            return Response(styles(), media_type=_TYPES["css"])
        if name not in static:
            return _errors("There is no such page.", 404)
        return Response(static[name].read_bytes(), media_type=_TYPES.get(name.rpartition(".")[2]))

    return app


def _add_questions(app: FastAPI, workspace: Workspace) -> None:
    @app.get("/api/start")
    async def start() -> Response:
        return JSONResponse(page_data.start(workspace))

    @app.get("/api/left-over")
    async def left_over() -> Response:
        return JSONResponse(page_data.left_over(workspace))

    @app.get("/api/pulse")
    async def pulse() -> Response:
        workspace.catch_up()
        workspace.keep_unsaved()  # A recovery file may have been removed, or a full disk emptied.
        outside = workspace.session.changed_outside() if workspace.session else []
        return JSONResponse({"revision": workspace.revision, "outside": outside} | page_data.safety(workspace))

    @app.get("/api/offers")
    async def offered(unit: str = "", place: str = "", forbidden: bool = False) -> Response:
        scenario = workspace.open_session.scenario
        if unit:
            found = offers.to_place(scenario, unit, place) if place else offers.for_counter(scenario, unit)
        else:
            found = offers.at_place(scenario, place, forbidden) if place else []
        return JSONResponse([asdict(one) for one in found])

    @app.get("/api/forms")
    async def forms(unit: str | None = None, place: str | None = None) -> Response:
        return JSONResponse(page_data.forms(workspace.open_session, place, unit))

    @app.get("/api/tables")
    async def tables() -> Response:
        return JSONResponse(page_data.tables(workspace.open_session))

    @app.get("/api/plan/controls")
    async def controls() -> Response:
        return JSONResponse(plan_options.controls(workspace.open_session.scenario))

    @app.get("/api/ruling")
    async def ruling(name: str, choice: str) -> Response:
        return JSONResponse([asdict(one) for one in effect_of(workspace.scenario_session, name, choice)])


def _add_pictures(app: FastAPI, workspace: Workspace) -> None:
    """Each can be of a plan's `orders`, in place of the scenario's own."""

    @app.post("/api/preview")
    async def preview(
        orders: Annotated[list[dict[str, Any]], Body()], after: bool = True, turn: int | None = None, aims: Aims = None
    ) -> Response:
        scene = scene_of(workspace.open_session.scenario, orders, after, turn)
        return JSONResponse(views.picture(replace(scene, aims=aims or {})))

    @app.get("/api/map.svg")
    async def picture(plan: str = "", orders: Orders = None, aims: Aims = None) -> Response:
        scene = replace(scene_of(workspace.open_session.scenario, orders), aims=aims or {})
        return _download(draw(scene, "file", plan and _not_accepted(plan)), "svg")

    @app.get("/api/report.html")
    async def printable(
        plan: str = "", orders: Orders = None, aims: Aims = None, briefing: Briefing = None
    ) -> Response:
        scene = replace(scene_of(scenario := workspace.open_session.scenario, orders), aims=aims or {})
        lines = [*plans.as_lines(briefing or ()), *short_reports.check(with_numbers(scene.check, scene), scenario)]
        if isinstance(session := workspace.session, PlaySession):
            lines = play_report.with_the_story(lines, session.game.state(), session.game.wording)
        return _download(report(scene, [heading(_not_accepted(plan)), *lines] if plan else lines), "html")


def _not_accepted(plan: str) -> str:
    return f"A plan that is not yet accepted: {plan}."


def _add_typing(app: FastAPI, workspace: Workspace) -> None:
    """What is asked at each keystroke in a rule or a goal. Neither changes anything."""

    @app.post("/api/rule/words")
    async def words(form: FilledForm, key: str, caret: Annotated[int, Query(ge=0)]) -> Response:
        return JSONResponse(asdict(Completer(workspace.open_session.scenario).complete(form, key, caret)))

    @app.post("/api/rule/preview")
    async def preview(form: FilledForm) -> Response:
        return JSONResponse(asdict(preview_of(workspace.open_session, form)))


def _add_jobs(app: FastAPI, workspace: Workspace, jobs: Jobs) -> None:
    @app.post("/api/jobs")
    async def start(asked: JobRequest) -> Response:
        session = workspace.open_session
        options = asked.model_dump() | {
            "last_plan": session.game.last_plan if isinstance(session, PlaySession) else None
        }
        return JSONResponse(jobs.start(asked.task, session.data, options).to_json())

    @app.get("/api/jobs/{number}")
    async def watch(number: int) -> Response:
        """It waits a little for the end. A job that a later one has replaced is done, with nothing to show."""
        for _ in range(int(_WAIT / _TICK)):
            if (job := jobs.find(number)) and job.outcome is None:
                await asyncio.sleep(_TICK)
        told: page_data.Json = job.to_json() if job else {"id": number, "done": True, "cancelled": True}
        needs = (answers.Need(**one) for one in told.get("answer", {}).get("needs", ()))
        return JSONResponse(told | {"needs": page_data.needs(workspace.open_session, needs)})

    @app.post("/api/jobs/{number}/cancel")
    async def cancel(number: int) -> Response:
        if job := jobs.find(number):
            job.cancel()
        return JSONResponse({})


def _add_errors(app: FastAPI, workspace: Workspace) -> None:
    @app.exception_handler(api.InputError)
    async def bad_input(_: Request, error: api.InputError) -> Response:
        return JSONResponse(page_data.refused(workspace, error), 400)

    @app.exception_handler(Unsaved)
    async def unsaved(_: Request, error: Unsaved) -> Response:
        return JSONResponse({"errors": [{"message": str(error)}], "unsaved": True}, 409)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return _errors(f"{str(first['loc'][-1]).replace('_', ' ').capitalize()}: {first['msg']}.", 422)

    @app.exception_handler(Exception)
    async def fault(_: Request, error: Exception) -> Response:
        return _errors(explain(error), 500)


def _errors(message: str, status: int) -> Response:
    return JSONResponse({"errors": [{"message": message}]}, status)


def _download(text: str, ending: str) -> Response:
    return Response(text, media_type=_TYPES[ending], headers={"content-disposition": "attachment"})
