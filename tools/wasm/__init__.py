"""Scripts that run inside Pyodide, started by run.mjs."""
