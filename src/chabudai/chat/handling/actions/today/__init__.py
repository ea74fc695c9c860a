"""Today's topic in the group and in the 1:1 chat. Only a chat that asks for it loads this."""
