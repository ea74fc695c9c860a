"""LINE: events in, API calls out."""
