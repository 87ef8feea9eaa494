"""Whom a pronoun stands for, and what replaces it."""
