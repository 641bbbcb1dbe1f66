"""The notebook widgets: the only layer that imports widget libraries."""
