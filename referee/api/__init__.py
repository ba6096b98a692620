"""The layers below, joined: a library of rulesets, and what can be asked of it."""
