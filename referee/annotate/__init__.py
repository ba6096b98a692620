"""Bringing a source into a folder of one's own, and annotating it.

`importing.import_source` makes the source. Each edit is a function of a draft, in `editing`,
`correcting`, `suggesting`, `aligning` or `reanchoring`, and `draft.drafting` saves it
through `store`. `importers/` reads the formats, `suggest/` holds the rules behind the suggestions,
and `workbench/` offers the edits in a browser.
"""
