title: Prediction and error
description: "A full unit by sums of squares: the line, residuals, best fit and the standard error"
notation: behavioral
problems:
  - id: line
    title: The regression line
    tag: psychology
    plot: true
    ask: [mean_x, mean_y, ss_x, sp, slope, intercept, equation, prediction]
  - id: meaning
    title: What the line says
    tag: daily_life
    given: summary
    n: [8, 12]
    ask: [slope, intercept, interpret_slope, interpret_intercept, slope_intercept_form]
  - id: picture
    title: Predicting from a graph
    tag: health
    n: 10
    ask: [read_prediction]
  - id: residuals
    title: Residuals
    tag: sport
    ask: [equation, residual_table, residual_sum, residual_sign]
  - id: best_fit
    title: The best fit
    tag: business
    support: bare
    ask: [equation, ss_residual, rival_ss, least_squares]
  - id: error
    title: The standard error of the estimate
    tag: biology
    given: summary
    n: [8, 12]
    clean: r
    ask: [r, r_squared, ss_residual, standard_error, interpret_standard_error, r_and_error]
