"""What the page calls. `call("judge.export", args)` there runs `export(resources, **args)` of judge.py here.

A handler returns plain data, whose annotations tools/typescript.py turns into the page's types. It may be a
generator: each yield is an update for the page, and a point at which the call can be cancelled or make way.
"""
