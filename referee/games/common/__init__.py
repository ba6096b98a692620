"""What several games share. Each binds these functions to its own clauses."""
