"""Chabudai: table games for a family's LINE group."""
