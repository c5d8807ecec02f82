"""What the routes are handed."""

from collections.abc import Awaitable, Callable
from functools import partial
from sqlite3 import Connection
from typing import Annotated, TypeVar, cast

from fastapi import Depends, Request
from pydantic import ConfigDict

from table.secrecy import View
from table.server.middleware.request_checks import address_of
from table.server.services import Services
from table.server.worker import Job, Worker
from table.views import Shape

T = TypeVar("T")


class Body(Shape):
    """What a client sends. A misspelt field is refused, and not ignored."""

    model_config = ConfigDict(extra="forbid", strict=True)


async def _services(request: Request) -> Services:
    return cast("Services", request.app.state.services)


TheServices = Annotated[Services, Depends(_services)]


async def _view(request: Request, services: TheServices) -> View:
    return services.auth.view(request.scope["role"])


VisitorsView = Annotated[View, Depends(_view)]


async def _ask(request: Request) -> Callable[[Job], Awaitable[memoryview]]:
    worker = cast("Worker", request.app.state.worker)
    return partial(worker.ask, address=address_of(request.scope))


Ask = Annotated[Callable[[Job], Awaitable[memoryview]], Depends(_ask)]


class _Look:
    def __init__(self, services: Services, address: str) -> None:
        self._services, self._address = services, address

    async def __call__(self, job: Callable[[Connection], T]) -> T:
        async with self._services.history_queue.turn(self._address):
            return await self._services.persistence.look(job)


async def _look(request: Request, services: TheServices) -> _Look:
    return _Look(services, address_of(request.scope))


Look = Annotated[_Look, Depends(_look)]
