"""A position in; its odds, deductions and best guess out."""
