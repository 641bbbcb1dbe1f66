"""`PositionEditor`: a position that one writes on, and what is said about it."""
