"""What each request does to a table, and what is said about it."""
