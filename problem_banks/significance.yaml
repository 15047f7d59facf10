title: Is the slope significant?
description: The t test of the slope, the F table, the p-value and software output
notation: business
problems:
  - id: by_hand
    title: From the sums of squares
    tag: business
    given: summary
    n: [8, 12]
    clean: r
    ask: [slope, r_squared, f_table, standard_error, se_slope, t, decision]
  - id: software
    title: From software output
    use: sleep_and_attention
    r: [-0.65, -0.25]
    given: output
    n: [12, 20]
    clean: none
    ask: [equation, r, t, p_value, decision, interpret_standard_error]
