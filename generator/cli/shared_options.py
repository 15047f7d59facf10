"""Options that several commands take."""

from collections.abc import Callable
from typing import Any

import click

Command = Callable[..., Any]

notation = click.option("--notation", metavar="N", help="behavioral (the default), bps, business or uk.")
rounding = click.option(
    "--rounding", metavar="R", help="exact (round last; the default) or stepwise (as by hand)."
)
decimals = click.option(
    "--decimals", type=click.IntRange(2, 6), help="The fewest decimals to round to (default 2)."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def data_options(command: Command) -> Command:
    for option in reversed(
        (
            click.option("--x", metavar="COL", help="The predictor's column, by heading or number."),
            click.option("--y", metavar="COL", help="The outcome's column."),
            click.option("--predict", metavar="X", multiple=True, help="Predict at this X. May be repeated."),
            notation,
            rounding,
            decimals,
        )
    ):
        command = option(command)
    return command


def given(options: dict[str, Any]) -> dict[str, Any]:
    """The options that the user set."""
    return {name: value for name, value in options.items() if value is not None}
