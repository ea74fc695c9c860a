"""Today's topic behind the door, and its scrapbook in the store. Only a table that asks loads this."""
