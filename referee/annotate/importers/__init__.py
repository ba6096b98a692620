"""Reading what users bring: plain text, ALTO and TEI, and annotations as CSV or JSON-LD."""
