# Lines that begin with # are comments. Indent with spaces.
# Check this file with `statsheets validate`, and print it with `statsheets build`.

title: Regression practice
# course: Statistics 101
notation: behavioral      # behavioral, bps, business or uk
rounding: exact           # or stepwise, for a key that rounds at every step

problems:
  # Each version gets its own data, inside these ranges.
  - id: serves
    story: A tennis club asks {{ n }} members how long they practice, then counts their good serves out of 25.
    case: member
    x: {name: weekly practice, unit: hours, range: [0, 14]}
    y: {name: number of good serves, unit: serves, range: [2, 25]}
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
  #   story: Five plants were measured after a month.
  #   x: {name: daily light, unit: hours}
  #   y: {name: growth, unit: centimeters}
  #   data: {x: [2, 9, 4, 6, 9], y: [3, 8, 2, 6, 6]}    # or a file beside this one: data: scores.csv
  #   ask: [slope, intercept, {part: prediction, at: 7}]
