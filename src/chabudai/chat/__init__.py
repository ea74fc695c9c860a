"""Words in, cards out."""
