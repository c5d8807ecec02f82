"""For whatever watches over the table. These routes are open, and tell of no card."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import generate_latest

from table.server.middleware.closed_by_default import OPEN
from table.server.monitoring.health_check import HealthCheck
from table.server.routes.dependencies import TheServices

router = APIRouter(tags=["monitoring"])

_PROMETHEUS = "text/plain; version=0.0.4; charset=utf-8"


@router.head("/healthz", openapi_extra=OPEN, include_in_schema=False)
@router.get(
    "/healthz",
    openapi_extra=OPEN,
    responses={503: {"model": HealthCheck, "description": "It is starting, or has stalled"}},
)
async def get_health(services: TheServices, response: Response) -> HealthCheck:
    """Whether the table is reading cards and can give odds."""
    found = services.check_health()
    response.status_code = 200 if found.working else 503
    return found


@router.get("/metrics", response_class=PlainTextResponse, openapi_extra=OPEN)
async def get_metrics(services: TheServices) -> Response:
    """Sweep time, read errors, the delay from card to screen, and viewers, for Prometheus."""
    return Response(generate_latest(services.metrics.registry), media_type=_PROMETHEUS)
