"""Piquet: two players, an exchange, declarations and twelve tricks."""
