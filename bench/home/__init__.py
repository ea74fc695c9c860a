"""A home's goals, measured through the real command. Its tests drive it the same way."""
