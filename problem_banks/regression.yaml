title: Regression
description: The main worksheet, from the data to the line, a prediction and the standard error
problems:
  - id: line
    title: Finding the line
    tag: psychology
    plot: true
    ask: [mean_x, mean_y, ss_x, ss_y, sp, r, slope, intercept, prediction, ss_residual, standard_error]
  - id: meaning
    title: Using the line
    tag: sport
    given: summary
    n: [8, 12]
    ask: [slope, intercept, equation, prediction, r_squared, interpret_slope, interpret_intercept, interpret_r_squared]
