"""Reduce a word2vec model to a pack that a browser can fetch."""
