"""Training and measuring the parser on the English Web Treebank."""
