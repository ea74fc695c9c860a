"""What each of the chat's words asks of the service, and what is said about it."""
