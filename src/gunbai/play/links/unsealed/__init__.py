"""Games that began with links of version 1, which carry the whole position. They play on so."""
