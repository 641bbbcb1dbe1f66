"""Saved games, and the session of play that adds to them."""
