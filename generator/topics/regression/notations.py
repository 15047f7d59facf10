"""Each textbook tradition's symbols, names, term order and methods."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Notation:
    symbols: Mapping[str, str]  # in the shorthand of `working.symbols`; a step left out is written in full
    methods: Mapping[str, str]
    names: Mapping[str, str] = field(default_factory=dict)
    slope_first: bool = False


_COMMON = {
    "n": "n",
    "x": "x",
    "y": "y",
    "mean_x": "bar x",
    "mean_y": "bar y",
    "sd_x": "s_x",
    "sd_y": "s_y",
    "r": "r",
    "r_squared": "r^2",
    "slope": "b",
    "intercept": "a",
    "fitted": "hat y",
    "ss_regression": "SSR",
    "ss_residual": "SSE",
    "df_residual": "df",
    "ms_residual": "MSE",
    "standard_error": "s",
    "se_slope": "SE_b",
    "t": "t",
    "f": "F",
    "p_value": "p",
}

NOTATIONS = {
    "behavioral": Notation(
        _COMMON
        | {
            "x": "X",
            "y": "Y",
            "mean_x": "M_X",
            "mean_y": "M_Y",
            "ss_x": "SS_X",
            "ss_y": "SS_Y",
            "sp": "SP",
            "sd_x": "s_X",
            "sd_y": "s_Y",
            "fitted": "hat Y",
            "ss_regression": "SS_regression",
            "ss_residual": "SS_residual",
            "df_residual": "df_residual",
            "ms_residual": "MS_residual",
            "standard_error": "s_est",
            "se_slope": "s_b",
        },
        {"ss_residual": "shortcut"},
        slope_first=True,
    ),
    "bps": Notation(
        _COMMON,
        {"r": "sds", "slope": "sds"},
        {"standard_error": "regression standard error"},
    ),
    "business": Notation(
        _COMMON
        | {
            "ss_x": "SS_xx",
            "ss_y": "SST",
            "sp": "SS_xy",
            "r_squared": "R^2",
            "slope": "b_1",
            "intercept": "b_0",
            "standard_error": "s_e",
            "se_slope": "SE_slope",
        },
        {},
        {"ss_y": "total sum of squares", "ss_residual": "error sum of squares"},
    ),
    "uk": Notation(
        _COMMON
        | {
            "ss_x": "S_xx",
            "ss_y": "S_yy",
            "sp": "S_xy",
            "ss_residual": "RSS",
            "ms_residual": "MS_residual",
            "ss_regression": "SS_regression",
        },
        {"ss_x": "sums", "ss_y": "sums", "sp": "sums", "ss_residual": "sums"},
        {
            "r": "product moment correlation coefficient",
            "slope": "gradient",
            "ss_residual": "residual sum of squares",
            "standard_error": "residual standard deviation",
        },
    ),
}
