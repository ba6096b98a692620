"""From printed lines to the model, for the formats that know no paragraphs: text and OCR."""
