"""Jinja2 templates, styles and scripts."""
