"""A family that is apart, over a simulated month."""
