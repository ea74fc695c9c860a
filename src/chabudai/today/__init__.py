"""Today's topic: one topic a day and one word each, beside any game. Only a table that asks loads this."""
