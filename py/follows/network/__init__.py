"""A pretrained DeBERTa-v3 network in NumPy: how it is fetched and stored, and how it reads a pair."""
