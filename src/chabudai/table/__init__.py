"""A chat's lobby, seats and running game: who may do what. Pure."""
