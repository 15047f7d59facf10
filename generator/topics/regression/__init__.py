"""Linear regression and correlation: steps, mistakes, notations, sampler and questions."""
