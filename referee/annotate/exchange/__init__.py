"""Annotations on their way out to a spreadsheet or another tool, and on their way back.

`sheets/` is CSV and workbooks, and `web/` is W3C Web Annotations. Each reads a file into arrivals,
which `merging` sorts by source and hands to that source's `ledger`.
"""

from referee.annotate.exchange.merging import SUFFIXES, merge_annotations
from referee.annotate.exchange.sheets.csv_file import to_csv
from referee.annotate.exchange.sheets.workbook import to_workbook
from referee.annotate.exchange.web.writing import to_json_ld

__all__ = ["SUFFIXES", "merge_annotations", "to_csv", "to_json_ld", "to_workbook"]
