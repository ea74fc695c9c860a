"""Running the built package on this machine, against the local DynamoDB and the stand-in LINE."""
