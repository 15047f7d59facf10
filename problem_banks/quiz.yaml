title: Regression quiz
description: A ten-minute quiz on one page; every part is marked automatically
problems:
  - id: line
    tag: any
    points: 1
    ask: [mean_x, mean_y, ss_x, sp, slope, intercept, prediction, interpret_slope]
