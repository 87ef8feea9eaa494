"""Gendered nouns and phrases: finding, replacing and swapping them."""
