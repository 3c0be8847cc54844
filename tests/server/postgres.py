"""A PostgreSQL server of the test's own, on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path


def program(name):
    debian = sorted(
        Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda p: float(p.parts[-3])
    )
    found = debian[-1] if debian else shutil.which(name)
    assert found, "PostgreSQL is missing: `bash tests/run` installs it"
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, folder):
        self._folder, self._port, self._password = folder, free_port(), secrets.token_hex(8)
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        (folder / "password").write_text(self._password)
        if self._user:
            shutil.chown(folder, self._user)
            shutil.chown(folder / "password", self._user)
        self._run(
            "initdb",
            "-Dcluster",
            "-Uchase",
            "-Ascram-sha-256",
            "--pwfile=password",
            "-EUTF8",
            "--no-locale",
            "--no-sync",
        )

    def _run(self, name, *words):
        command = [program(name), *words]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "-Dcluster", "-llog", "-t120", "-o", options)

    def stop(self):
        """As a crash would."""
        if (self._folder / "cluster" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-Dcluster", "-mimmediate")

    def url(self, name):
        return f"postgresql://chase:{self._password}@127.0.0.1:{self._port}/{name}"

    def create(self, name):
        """Returns the new database's URL."""
        subprocess.run(
            [program("createdb"), "--maintenance-db", self.url("postgres"), name], check=True
        )
        return self.url(name)


@contextmanager
def postgres():
    with tempfile.TemporaryDirectory(prefix="chase-postgres-") as folder:
        cluster = Postgres(Path(folder))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()
