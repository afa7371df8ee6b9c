"""Build-time tools. Nothing here is imported by the package."""
