"""Playing with no server, by sending a link after each turn. docs/sealed-links.md says how."""
