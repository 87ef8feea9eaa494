"""Words, names and gendered words, which the other folders read."""
