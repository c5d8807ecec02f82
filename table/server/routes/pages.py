"""The pages hold no secret, and so are open: each asks for what its key lets it see."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.staticfiles import StaticFiles

import web
from table.server.guard.closed import OPEN

router = APIRouter(include_in_schema=False)

_READ = ["GET", "HEAD"]
_files = StaticFiles(directory=web.STATIC, check_dir=False)


@router.api_route("/", methods=_READ, openapi_extra=OPEN)
async def tv(request: Request) -> Response:
    return await asset(request, "index.html")


@router.api_route("/host", methods=_READ, openapi_extra=OPEN)
async def host(request: Request) -> Response:
    return await asset(request, "host.html")


@router.api_route("/assets/{name}", methods=_READ, openapi_extra=OPEN)
async def asset(request: Request, name: str) -> Response:
    response = await _files.get_response(name, request.scope)
    response.headers["Cache-Control"] = "no-cache"
    return response


@router.get("/openapi.json", openapi_extra=OPEN)
async def openapi(request: Request) -> Any:
    return request.app.openapi()
