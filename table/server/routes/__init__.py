"""The HTTP routes. Each is async, to stay on the table's thread, and is the host's unless OPEN."""

from table.server.routes import (
    backup,
    claim,
    decks,
    hand,
    history,
    links,
    monitoring,
    nights,
    odds,
    pages,
    phones,
    player,
    players,
    set_up,
    settings,
    sim,
)

_TOPICS = (
    hand,
    players,
    phones,
    player,
    decks,
    claim,
    links,
    settings,
    set_up,
    backup,
    nights,
    history,
    odds,
    monitoring,
    pages,
)
ALL = [each.router for each in _TOPICS]
DEMO = [sim.router, pages.demo_router]
