"""What the routes are handed."""

from typing import Annotated, cast

from fastapi import Depends, Request
from pydantic import ConfigDict

from table.server.house import House
from table.views import Shape, View


class Body(Shape):
    """What a client sends. A misspelt field is refused, and not ignored."""

    model_config = ConfigDict(extra="forbid", strict=True)


async def _house(request: Request) -> House:
    return cast("House", request.app.state.house)


TheHouse = Annotated[House, Depends(_house)]


async def _view(request: Request, house: TheHouse) -> View:
    return house.door.view(request.scope["role"])


VisitorsView = Annotated[View, Depends(_view)]
