"""Kazuate: work out the others' hidden tiles. The last player with a face-down tile wins."""
