"""Bringing a source into a folder of one's own, and annotating it.

`importing.import_source` makes the source. Each edit is a function of a `draft`, which `store`
saves. `workbench` offers the edits in a browser. The manual's Architecture lists the parts.
"""
