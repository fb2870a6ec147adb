import json
import socket

from pi_app.daemon.events import address
from pi_app.daemon.events.server import STOPPED

PATIENCE_SECONDS = 30


class Listener:
    """Connected and greeted. It reads no more until it is asked to."""

    def __init__(self, folder):
        self.connection = connect(folder)
        self.file = self.connection.makefile("rb")
        self.hello = json.loads(self.file.readline())

    def rest(self, table):
        """Close the table, and give every event after the hello."""
        table.close()
        *lines, last = self.file
        self.close()
        assert last == STOPPED
        return [json.loads(line) for line in lines]

    def close(self):
        self.file.close()
        self.connection.close()


def connect(folder):
    connection = socket.socket(socket.AF_UNIX)
    connection.connect(bytes(address.find(folder)))
    connection.settimeout(PATIENCE_SECONDS)
    return connection


def pick(events, name, *fields):
    return [tuple(event[field] for field in fields) for event in events if event["event"] == name]
