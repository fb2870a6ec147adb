"""The screens around any game: the lobby, the pause menu and the victory."""
