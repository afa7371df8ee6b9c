"""Aligners decide which word of a text answers to which word of a hypothesis."""
