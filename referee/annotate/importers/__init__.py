"""A reader for each format, one `model` of a source, and one `writer` of TEI.

`reading` chooses the reader. Those of text and OCR give lines, of which `lines` makes the model.
"""
