"""From the model to TEI, cut into suggested clauses and held against the seed."""
