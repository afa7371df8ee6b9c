"""Training pairs of our own making. All their labels are model-labelled."""
