"""Methods of a few lines each, which the page's workbench opens for a student to change."""
