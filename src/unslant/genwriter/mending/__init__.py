"""Mending gendered framing by cases: generalize, retrieve, adapt, guard and retain."""
