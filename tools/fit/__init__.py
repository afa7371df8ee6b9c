"""Fit thresholds and weights on development data, for one vector pack."""
