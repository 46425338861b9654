"""A position as JSON: its shape, set-up, saving, loading and the referee's edits."""
