"""Follows' speed beside its baselines. docs/speed.md gives the method."""
