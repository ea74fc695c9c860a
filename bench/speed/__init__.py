"""How fast the built package answers. docs/figures.md has the goals and the method."""
