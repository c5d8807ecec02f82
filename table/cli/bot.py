"""`bot serve`."""

from typing import Annotated

import typer
import uvicorn

from table.arena.match import play
from table.arena.sitting import Match
from table.bots import roster, service
from table.commands import bots
from table.errors import UserError
from table.server import listener

app = typer.Typer(help="Offer a bot to other programs.", no_args_is_help=True)

_NAME = f"One of {', '.join(bots.BUILT_IN)}, or a .py file."


@app.command()
def serve(
    name: Annotated[str, typer.Argument(help=_NAME)],
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes any free one.")
    ] = 1337,
) -> None:
    """Serve a bot over poker-holdem-engine's HTTP protocol."""
    if bots.is_an_address(name):
        raise UserError("That bot is being served already. Give a built-in's name, or a .py file.")
    api = service.create(name, roster.named_or_written(name))
    with listener.listen(host, port) as socket:
        # Loading the engine could use up the five seconds of its first turn.
        rehearsal = name if name.lower() in bots.BUILT_IN else "house"
        list(play(Match((rehearsal, "caller"), deals=1, seed=0, limit="no-limit")))
        url = listener.url(host, socket.getsockname()[1], tls=False)
        typer.echo(f"The bot {name} is at {url} (Ctrl-C stops it)")
        uvicorn.Server(uvicorn.Config(api, lifespan="off", log_level="error")).run([socket])
