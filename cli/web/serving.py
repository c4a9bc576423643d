"""Starting and stopping the server."""

from __future__ import annotations

import errno
import secrets
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from ...api.workbench.command_line import refusal
from ...api.workbench.workspace import Workspace
from . import views
from .app import create
from .jobs import Jobs

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8765


def workspace_for(given: Path | None) -> Workspace:
    workspace = Workspace.at(given)
    views.state(workspace, after=True)  # A file that cannot be shown is refused before the server starts.
    return workspace


def listen(port: int | None) -> socket.socket:
    """On the port that is asked for; or else on the usual one, or any that is free."""
    try:
        listener = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        advice = "Name another, or leave --port out."
        raise refusal(f"The page cannot have port {port}: {cause}. {advice}") from None
    # asyncio does this only for sockets of its own making. Without it, each reply waits some 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server_for(workspace: Workspace, jobs: Jobs, listener: socket.socket, secret: str) -> uvicorn.Server:
    app = create(workspace, jobs, listener.getsockname()[1], secret)
    return uvicorn.Server(
        uvicorn.Config(app, log_level="warning", lifespan="off", ws="none", proxy_headers=False, server_header=False)
    )


def serve(given: Path | None, port: int | None, ready: Callable[[str], object], tell: Callable[[str], object]) -> None:
    """Until Ctrl-C or a plain kill. `ready` is told the address, and `tell` what there is to say of unsaved work."""
    workspace, jobs = workspace_for(given), Jobs()
    with listen(port) as listener, suppress(KeyboardInterrupt):
        # Once it has stopped, uvicorn raises again the signal that stopped it.
        for name in {"SIGTERM", "SIGBREAK"}.intersection(dir(signal)):  # Ctrl-Break is Windows' own.
            signal.signal(getattr(signal, name), signal.default_int_handler)
        if hasattr(signal, "SIGHUP"):
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        secret = secrets.token_hex(16)
        server = server_for(workspace, jobs, listener, secret)
        ready(f"http://{LOOPBACK}:{listener.getsockname()[1]}/?token={secret}")
        for path in workspace.left_over():
            tell(f"Work that was not saved is in {path}. The page offers to restore it.")
        server.run([listener])
    jobs.close()
    workspace.keep_unsaved()
    if trouble := workspace.recovery.trouble:
        raise refusal(f"The latest changes were not saved, and are lost. {trouble}")
    for path in workspace.recovery.paths:
        tell(f"Changes that were not saved are in {path}.")
