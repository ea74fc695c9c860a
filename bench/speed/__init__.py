"""How fast the built package answers. docs/speed.md has the goals and the method."""
