"""The chabudai command."""
