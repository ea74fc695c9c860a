"""Pure rules, views and computer players, a folder a game."""
