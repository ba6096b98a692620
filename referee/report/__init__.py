"""A judgement joined to its clauses' words, as data and as text. Knows no rule."""
