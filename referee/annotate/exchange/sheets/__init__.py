"""A row for each clause, as CSV or as a workbook."""
