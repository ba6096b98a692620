"""From bytes to events, given a game's verbs. Knows nothing of what is legal."""
