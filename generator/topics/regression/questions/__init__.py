"""Every question kind, by the name that a spec's `ask` uses."""

from . import (
    calculations,
    cautions,
    find_error,
    least_squares,
    meanings,
    plot_reading,
    significance,
    unusual_points,
)
from .kind import Kind

KINDS: dict[str, Kind] = {
    name: kind
    for module in (
        calculations,
        plot_reading,
        meanings,
        least_squares,
        unusual_points,
        cautions,
        significance,
        find_error,
    )
    for name, kind in module.KINDS.items()
}
