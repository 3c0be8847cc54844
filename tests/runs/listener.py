"""A stand-in for a LiveSplit server, on a loopback port of the test's own."""

import socket


class Listener:
    def __init__(self, listening=True):
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        self.socket.bind(("127.0.0.1", 0))  # bound at once, so nobody else can have the port
        self.socket.settimeout(60)
        self.address = f"127.0.0.1:{self.socket.getsockname()[1]}"
        if listening:
            self.socket.listen()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def lines(self):
        """What the next client says, until it hangs up."""
        client, _ = self.socket.accept()
        client.settimeout(60)
        with client, client.makefile() as stream:
            for line in stream:
                yield line.rstrip("\n")
