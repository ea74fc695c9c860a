"""Talking about Omompakaru."""
