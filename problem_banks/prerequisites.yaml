title: Before regression
description: A refresher on slope-intercept form, deviations, SS, SD and correlation
problems:
  - id: algebra
    title: Slope-intercept form
    tag: daily_life
    given: equation
    ask: [slope, intercept, prediction, prediction_2, slope_intercept_form]
  - id: spread
    title: Deviations and spread
    tag: biology
    clean: means
    ask: [mean_x, mean_y, deviation_table, ss_x, ss_y, sd_x, sd_y]
  - id: correlation
    title: Correlation
    tag: health
    n: 6
    clean: r
    ask: [direction, strength, ss_x, ss_y, sp, r]
