"""Reading a document, and checking its claims against their source."""
