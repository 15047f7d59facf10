"""The formula mistakes that students are known to make, each with the id that should name it."""

from dataclasses import dataclass
from decimal import Decimal

from student_methods import Formula, Work, products, total
from students import rounded


@dataclass(frozen=True)
class Mistake:
    id: str
    step: str
    formula: Formula


def _in_one_variable(axis: str) -> list[Mistake]:
    ss, sd, mean = f"ss_{axis}", f"sd_{axis}", f"mean_{axis}"

    def values(w: Work) -> list[Decimal]:
        return w.x if axis == "x" else w.y

    def squares(w: Work) -> Decimal:
        return total(products(values(w), values(w)))

    def around(w: Work, centre: Decimal) -> Decimal:
        return total([(value - centre) ** 2 for value in values(w)])

    return [
        Mistake("square_of_sum", ss, lambda w: total(values(w)) ** 2 * (w.n - 1) / w.n),
        Mistake("sum_of_squares_twice", ss, lambda w: squares(w) - squares(w) / w.n),
        Mistake("n_times_variance", ss, lambda w: w.n * total(w.column(f"d{axis}2")) / (w.n - 1)),
        Mistake("no_correction_term", ss, squares),
        Mistake("mean_rounded_first", ss, lambda w: around(w, rounded(w(mean), 0))),
        Mistake("mean_rounded_first", ss, lambda w: around(w, rounded(w(mean), 1))),
        Mistake("sd_divided_by_n", sd, lambda w: (w(ss) / w.n).sqrt()),
    ]


def _from_whole_predictions(w: Work) -> Decimal:
    return total([(y - rounded(fitted, 0)) ** 2 for y, fitted in zip(w.y, w.column("fitted"), strict=True)])


IN_ONE_STEP = [
    *_in_one_variable("x"),
    *_in_one_variable("y"),
    Mistake("product_of_sums", "sp", lambda w: total(w.x) * total(w.y) * (w.n - 1) / w.n),
    Mistake("signs_dropped", "sp", lambda w: total([abs(cell) for cell in w.column("dxdy")])),
    Mistake("r_root_omitted", "r", lambda w: w("sp") / (w("ss_x") * w("ss_y"))),
    Mistake("r_extra_root", "r", lambda w: (w("sp") / (w.n - 1) / (w("sd_x") * w("sd_y"))).sqrt()),
    Mistake("r_mixed_divisors", "r", lambda w: w("sp") / w.n / (w("sd_x") * w("sd_y"))),
    Mistake("r_squared_for_r", "r", lambda w: w("sp") ** 2 / (w("ss_x") * w("ss_y"))),
    Mistake("sign_lost", "r", lambda w: abs(w("sp")) / (w("ss_x") * w("ss_y")).sqrt()),
    Mistake("r_for_r_squared", "r_squared", lambda w: w("r")),
    Mistake("slope_xy_swapped", "slope", lambda w: w("sp") / w("ss_y")),
    Mistake("slope_xy_swapped", "slope", lambda w: w("r") * w("sd_x") / w("sd_y")),
    Mistake("slope_swapped_and_inverted", "slope", lambda w: w("ss_y") / w("sp")),
    Mistake("slope_upside_down", "slope", lambda w: w("ss_x") / w("sp")),
    Mistake("r_for_slope", "slope", lambda w: w("r")),
    Mistake("added_product", "intercept", lambda w: w("mean_y") + w("slope_times_mean")),
    Mistake("means_swapped", "intercept", lambda w: w("mean_x") - w("slope") * w("mean_y")),
    Mistake("calculator_a_b_swapped", "prediction", lambda w: w("intercept") * w.at + w("slope")),
    Mistake("predictions_rounded_first", "ss_residual", _from_whole_predictions),
    Mistake("r_not_squared", "ss_residual", lambda w: (1 - w("r")) * w("ss_y")),
    Mistake("explained_part", "ss_residual", lambda w: w("r_squared") * w("ss_y")),
    Mistake("error_n_minus_1", "standard_error", lambda w: (w("ss_residual") / (w.n - 1)).sqrt()),
    Mistake("error_divided_by_n", "standard_error", lambda w: (w("ss_residual") / w.n).sqrt()),
    Mistake("error_root_omitted", "standard_error", lambda w: w("ss_residual") / (w.n - 2)),
]
# These change several answers at once.
THROUGHOUT = ("xy_swapped", "calculator_a_b_swapped", "residual_reversed")
