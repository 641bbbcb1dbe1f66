"""Layouts and positions as text and as files.

Readers return plain data, so that `Board` and `Position` can import them.
"""
