"""Local only: a stand-in LINE, a local DynamoDB and a web page to play in."""
