"""GenWriter: rewriting by analogy with how the other gender is written about."""
