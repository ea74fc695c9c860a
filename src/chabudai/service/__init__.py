"""What can be asked of a table, by whom, and the one door to it. It knows no front end and no adapter."""
