"""Judgements laid out for drawing: in the page, in a terminal, in a notebook, as SVG and as LaTeX."""
