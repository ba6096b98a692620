"""A ruleset's words and a whole log of it in one language, for its page and `referee rules`."""
