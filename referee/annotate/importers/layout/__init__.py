"""What ALTO, PAGE and hOCR have in common: words that have their places on a page."""
