"""The deployed bot: its AWS stack and its LINE channel."""
