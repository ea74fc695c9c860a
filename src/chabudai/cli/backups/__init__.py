"""Backing up and restoring, for any `Store`."""
