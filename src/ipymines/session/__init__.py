"""A person's run of games: the current one, aids, time away, best times, and saving once."""
