"""A trained dependency parser, with rules for amounts and dates. Start at `parser.Parser` and `tree`."""
