"""Why some quantities have no value for some data."""

from .scene import Scene


def reasons(scene: Scene) -> tuple[str, ...]:
    x, y = scene.exercise.letter("x"), scene.exercise.letter("y")
    if scene.n < 2:
        return ("With one point there is no spread, so there is no standard deviation, correlation or line.",)
    constant_x, constant_y = len(set(scene.x)) == 1, len(set(scene.y)) == 1
    found = []
    if constant_x:
        found.append(
            f"{x} is constant, so its sum of squares is 0. The slope and r would divide by it, "
            "so there is no regression line, and nothing that depends on one."
        )
    if constant_y:
        found.append(
            f"{y} is constant, so its sum of squares is 0. r would divide by it, "
            "so r, r², t and F are undefined."
        )
    if scene.n == 2 and not constant_x:
        found.append(
            "A line always fits two points exactly, and n − 2 is 0, "
            "so the standard error, t and F are undefined."
        )
    elif not (constant_x or constant_y) and scene.from_data.close["ss_residual"] == 0:
        found.append(
            "The points lie on a perfect line, so the standard error is 0. "
            "t and F would divide by it, so they are undefined."
        )
    return tuple(found)
