"""From labelled sentences to a model folder."""
