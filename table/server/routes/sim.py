"""Only the demo has these."""

from typing import Annotated, cast

from fastapi import APIRouter, Depends, HTTPException, Request

from table.secrecy import View
from table.server.demo import DemoTable, ScriptReply
from table.server.middleware.closed_by_default import OPEN
from table.server.routes.dependencies import Body, TheServices, VisitorsView
from table.sim.felt import SimulatedFelt
from table.views import Demo

router = APIRouter(prefix="/api/sim", tags=["only under pokertable demo"])


async def _demo(request: Request) -> DemoTable:
    return cast("DemoTable", request.app.state.demo)


TheDemo = Annotated[DemoTable, Depends(_demo)]


class ScriptRequest(Body):
    script: str


@router.post("", openapi_extra=OPEN)
async def run_script(demo: TheDemo, request: Request, body: ScriptRequest) -> ScriptReply:
    """Runs a table script in real time. 400 for a wrong line, and 409 for a failed `expect`."""
    return await demo.run(body.script, request.scope["role"])


@router.get("/felt", openapi_extra=OPEN)
async def get_felt(demo: TheDemo, services: TheServices, view: VisitorsView) -> SimulatedFelt:
    """The tags and faults on each spot. It shows hole cards, and so needs the live view."""
    if view is not View.LIVE:
        raise HTTPException(403, "The felt shows every card. Send the live key with the request.")
    services.table.seen_once(view)
    return demo.felt()


@router.post("/card", status_code=204, openapi_extra=OPEN)
async def next_card(demo: TheDemo) -> None:
    """Pauses the dealer and deals one card, or lays the one that the host's console asks for."""
    demo.next_card()


@router.put("/dealer", status_code=204, openapi_extra=OPEN)
async def switch_dealer(demo: TheDemo, dealer: Demo) -> None:
    """Starts or pauses the dealer and its bots."""
    demo.switch(dealer)
