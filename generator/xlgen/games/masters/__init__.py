"""XL-Masters: Mastermind on a big table."""
