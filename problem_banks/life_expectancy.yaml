title: Wealth and life expectancy
description: Published data on ten countries, worked from r and the standard deviations
notation: bps
rounding: stepwise
decimals: 3
problems:
  - id: gdp
    story: >-
      The table gives gross domestic product (GDP) per person and life expectancy in {{ n }} countries
      of Western Europe.
    source: Lecture slides for Moore, The Basic Practice of Statistics, 3rd edition, chapter 5.
    case: country
    x: {name: GDP per person}
    y: {name: life expectancy, unit: years}
    data:
      x: [21.4, 23.2, 20.0, 22.7, 20.8, 18.6, 21.5, 22.0, 23.8, 21.2]
      y: [77.48, 77.53, 77.32, 78.63, 77.17, 76.39, 78.51, 78.15, 78.99, 77.37]
      labels: [Austria, Belgium, Finland, France, Germany, Ireland, Italy, Netherlands, Switzerland, United Kingdom]
    plot: true
    support: bare
    lurking: Countries with better schools and public services may be both richer and healthier.
    ask:
      [mean_x, mean_y, sd_x, sd_y, r, slope, intercept, equation, {part: prediction, at: 20.0},
       interpret_slope, causation]
