"""Making the Lambda package, on any system, without Docker."""
