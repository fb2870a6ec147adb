"""The running program: joins the parts, the store and the games, and talks to systemd."""
