"""What every game is built from: referee, record, sitting, step, menu and timer."""
