"""Counting the layouts that fit a position, which gives its exact odds."""
