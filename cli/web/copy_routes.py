"""The questions about the owner's copy. Neither changes anything."""

from typing import Annotated

from fastapi import Body, FastAPI
from fastapi.responses import JSONResponse, Response

from ...api.workbench import copy_view
from ...api.workbench.workspace import Workspace


def add_to(app: FastAPI, workspace: Workspace) -> None:
    @app.get("/api/copy")
    async def progress() -> Response:
        return JSONResponse(copy_view.progress(workspace.open_session))

    @app.post("/api/copy/preview")
    async def preview(text: Annotated[str, Body()], table: Annotated[str, Body()] = "") -> Response:
        return JSONResponse(copy_view.pasted(workspace.open_session, text, table))
