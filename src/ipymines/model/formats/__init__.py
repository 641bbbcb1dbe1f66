"""Layouts and positions as text, arrays and files.

`finding` gives the grids of marks that a text may hold, `alphabets` lists what marks may mean,
and `readings` puts the two together, refusing a text that does not have exactly one meaning.
Readers return plain data, so that `Board` and `Position` can import them.
"""
