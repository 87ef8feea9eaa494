"""A scan's report, as data and as a page."""
