"""Constructs clean data, working in whole units of each variable's step."""
