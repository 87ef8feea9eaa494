"""Job ads and other offers: restrictions by gender, and coded wording."""
