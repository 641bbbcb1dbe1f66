"""The saved games: how they are stored, and the public questions about them."""
