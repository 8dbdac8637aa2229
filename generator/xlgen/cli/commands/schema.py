"""`xlgen schema`."""

import json

import click


@click.command()
def schema() -> None:
    """Print the JSON Schema of a spec."""
    from xlgen.games import GAMES, game_named
    from xlgen.spec.schema import schema

    click.echo(json.dumps(schema({name: game_named(name).spec for name in GAMES}), indent=2))
