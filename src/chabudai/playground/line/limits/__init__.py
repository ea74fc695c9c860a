"""What LINE accepts in a request body, and what it refuses."""
