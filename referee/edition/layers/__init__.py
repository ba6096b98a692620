"""Signed layers: what a scholar adds to a clause, which stands beside the editors' work."""
