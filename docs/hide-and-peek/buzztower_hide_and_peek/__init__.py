"""Hide and Peek: a memory race for Buzztower. Start reading at game.py."""
