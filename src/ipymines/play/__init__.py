"""The rules: dealing, moves, the clock and game codes."""
