title: Returning birds
description: A published equation with a falling line, to interpret and predict from
notation: bps
problems:
  - id: birds
    story: >-
      Ecologists counted the adult birds that newly joined each of several colonies, and the percentage
      of the previous year's birds that came back to it.
    source: The equation is from Moore, The Basic Practice of Statistics, 3rd edition, chapter 5.
    case: colony
    x: {name: the share of birds returning, unit: percentage points}
    y: {name: the number of new adults, unit: birds}
    values: {slope: -0.3040, intercept: 31.9343}
    ask:
      - slope
      - intercept
      - {part: prediction, at: 60, prompt: "In one colony, 60% of the birds return."}
      - interpret_slope
