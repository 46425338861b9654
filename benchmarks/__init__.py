"""Our own measurements and fitting. They are not in the wheel."""
