"""The `deck` commands."""

import typer

from table.cli.deck import files, listing, scanning

app = typer.Typer(help="Teach the table its cards.", no_args_is_help=True)
app.command()(scanning.enrol)
app.command()(scanning.check)
app.command()(scanning.replace)
app.command()(scanning.control)
app.command("list")(listing.list_decks)
app.command()(listing.forget)
app.command()(files.export)
app.command("import")(files.import_file)
