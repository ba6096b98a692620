// Crediting the source.
