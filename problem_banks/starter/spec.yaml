# Lines that begin with # are comments. Indent with spaces.
# Check this file with `statsheets validate`, and print it with `statsheets build`.

title: Regression practice
# course: Statistics 101
notation: behavioral      # behavioral, bps, business or uk
rounding: exact           # exact: round last. stepwise: carry rounded values, as by hand

problems:
  # Each version gets its own data, inside these ranges.
  - id: free_throws
    story: A coach notes the weekly practice hours and free throws made for {{ n }} players.
    case: player
    x: {name: practice time, unit: hours, range: [0, 15]}
    y: {name: free throws made, range: [0, 25]}
    n: 5                  # or [5, 8]
    r: [0.6, 0.95]        # negative for a falling line
    clean: line           # none, means, line, r or all: how many answers come out exact
    plot: true
    # `statsheets list --questions` shows all that you can ask.
    ask: [mean_x, mean_y, ss_x, sp, slope, intercept, equation, prediction, interpret_slope]

  # A shipped story needs only its id. `statsheets list --stories` shows them.
  - id: sleep
    use: sleep_and_attention
    ask: [r, slope, intercept, standard_error]

  # Your own data are the same in every version. Remove the # marks to use this problem.
  # - id: mine
  #   story: Five children were observed for a month.
  #   x: {name: time on violent video games, unit: hours per week}
  #   y: {name: fights, unit: fights per week}
  #   data: {x: [0, 10, 4, 8, 8], y: [2, 6, 2, 4, 6]}    # or a file beside this one: data: scores.csv
  #   ask: [slope, intercept, {part: prediction, at: 7}]
