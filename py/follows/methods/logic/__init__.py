"""Natural logic (MacCartney and Manning) over the dependency parse."""
