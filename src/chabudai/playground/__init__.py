"""Local only: a stand-in LINE, a local DynamoDB, and a page to play on."""
