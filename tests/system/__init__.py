from pathlib import Path

GUEST_FILES = Path(__file__).with_name("guest")
