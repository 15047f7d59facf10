title: Least-squares regression
description: "A full unit by r and the SDs: plots, calculators, r², unusual points and cautions"
notation: bps
problems:
  - id: plot_first
    title: Plot the data first
    tag: biology
    n: 12
    ask: [direction, strength, curved, match_r]
  - id: by_hand
    title: The line from summary statistics
    tag: health
    given: means_sds_r
    n: [10, 15]
    clean: r
    ask: [slope, intercept, equation, prediction, r_squared, interpret_slope, interpret_r_squared]
  - id: calculator
    title: The line from a calculator
    tag: business
    given: calculator
    n: [10, 15]
    clean: none
    ask: [slope, intercept, equation, prediction, least_squares]
  - id: drawing
    title: Drawing the line
    tag: daily_life
    n: 6
    support: bare
    ask: [equation, draw_line, residual]
  - id: outlier
    title: An unusual point
    tag: sport
    n: 12
    plant: outlier
    ask: [unusual_point]
  - id: influence
    title: Another unusual point
    tag: psychology
    n: 9
    plant: influential
    ask: [unusual_point]
  - id: cautions
    title: Cautions
    use: ice_cream_and_fans
    given: equation
    n: 12
    ask: [extrapolation, causation, lurking_variable]
