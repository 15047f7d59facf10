title: First words and later test scores
description: Published data on 21 children, with one influential point and one outlier
notation: bps
problems:
  - &study
    id: child_18
    title: A late talker
    story: >-
      A study recorded the age at which each of {{ n }} children spoke a first word, and the child's
      later score on the Gesell test of development.
    source: Collected by L. M. Linde; published by Mickey, Dunn and Clark (1967).
    case: child
    x: {name: age at first word, unit: months}
    y: {name: Gesell score, unit: points}
    data:
      x: [15, 26, 10, 9, 15, 20, 18, 11, 8, 20, 7, 9, 10, 11, 11, 10, 12, 42, 17, 11, 10]
      y: [95, 71, 83, 91, 102, 87, 93, 100, 104, 94, 113, 96, 83, 84, 102, 100, 105, 57, 121, 86, 100]
    point: 18
    ask: [refit_r_squared, unusual_point]
  - <<: *study
    id: child_19
    title: A high scorer
    story: These are the same {{ n }} children.
    point: 19
    ask: [unusual_point]
