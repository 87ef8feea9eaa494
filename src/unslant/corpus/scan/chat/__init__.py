"""`scan --chat`: an answer is judged in the light of its question."""
