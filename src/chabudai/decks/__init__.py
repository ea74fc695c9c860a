"""The stock of topics and hints."""
