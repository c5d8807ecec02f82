"""The pages hold no secret, and so are open: each asks for what its key lets it see."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.staticfiles import StaticFiles

import web
from table.server.middleware.closed_by_default import OPEN

router, demo_router = APIRouter(include_in_schema=False), APIRouter(include_in_schema=False)

_READ = ["GET", "HEAD"]
_files = StaticFiles(directory=web.STATIC, check_dir=False)


@router.api_route("/", methods=_READ, openapi_extra=OPEN)
async def tv(request: Request) -> Response:
    return await asset(request, "tv.html")


@router.api_route("/overlay", methods=_READ, openapi_extra=OPEN)
async def overlay(request: Request) -> Response:
    return await asset(request, "overlay.html")


@router.api_route("/odds", methods=_READ, openapi_extra=OPEN)
async def odds(request: Request) -> Response:
    return await asset(request, "odds.html")


@router.api_route("/history", methods=_READ, openapi_extra=OPEN)
async def history(request: Request) -> Response:
    return await asset(request, "history.html")


@router.api_route("/report", methods=_READ, openapi_extra=OPEN)
async def report(request: Request) -> Response:
    return await asset(request, "report.html")


@demo_router.api_route("/demo", methods=_READ, openapi_extra=OPEN)
async def demo(request: Request) -> Response:
    return await asset(request, "demo.html")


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
