"""What the page calls. `call("judge.pair", args)` there runs `pair(resources, **args)` of judge.py here.

A handler returns plain data, or is a generator: each yield is an update for the page and a point at which
the call can be cancelled or make way for another.
"""
