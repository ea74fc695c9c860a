"""Today's topic in the chats. Every request reads its grammar, and only one that asks loads its cards."""
