title: Sarah's height
description: A published growth line, and what goes wrong when it is extrapolated
notation: bps
problems:
  - id: height
    story: Sarah's height was measured several times between the ages of 3 and 5 years, and a line was fitted.
    source: The equation is from Moore, The Basic Practice of Statistics, 3rd edition, chapter 5.
    x: {name: age, unit: months, range: [36, 60]}
    y: {name: height, unit: centimeters}
    values: {slope: 0.383, intercept: 71.95}
    zero_meaningful: false
    ask:
      - {part: prediction, at: 42}
      - {part: prediction_2, at: 360, prompt: Now try age 30 years.}
      - part: feet
        prompt: Convert that last prediction to feet. There are 30.48 centimeters in a foot.
        formula: prediction_2 / 30.48
      - {part: extrapolation, at: 360}
      - interpret_slope
      - interpret_intercept
