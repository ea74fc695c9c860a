"""Omompakaru: everyone tries to think of the same word."""
