"""One module a driver. Each imports its I/O, mock and guide code only when asked for them."""
