"""The wiring, and the way of an event from webhook to reply."""
