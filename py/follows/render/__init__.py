"""Every wording and every picture: for the page, a terminal, a notebook, SVG and LaTeX."""
