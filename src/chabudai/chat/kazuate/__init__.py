"""Talking about Kazuate."""
