"""Letting a bot play: asking it, reading its answers, and stopping one that fails."""
