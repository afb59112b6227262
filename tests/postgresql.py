"""A real PostgreSQL that lasts as long as the tests. It listens on a private socket alone."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import psycopg

USER = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.


def program_path(program):
    # Debian keeps the server's programs off the PATH.
    found = [shutil.which(program), *Path("/usr/lib/postgresql").glob(f"*/bin/{program}")]
    return next(filter(None, found), program)


class PostgreSQL:
    def __init__(self, folder):
        self.folder = folder

    def run(self, program, *arguments):
        command = [program_path(program), "--pgdata", "data", *arguments]
        done = subprocess.run(command, cwd=self.folder, user=USER, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    def execute(self, statement):
        where = {"host": self.folder, "port": 5432, "user": "tests", "dbname": "postgres"}
        with psycopg.connect(**where, autocommit=True) as connection:
            connection.execute(statement)

    def url(self, name):
        return f"postgresql://tests@/{name}?host={self.folder}&port=5432"

    @contextmanager
    def database(self, template):
        name = f"test_{uuid4().hex}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        yield self.url(name)
        self.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def throwaway_postgresql():
    with TemporaryDirectory() as folder:
        if USER:
            shutil.chown(folder, USER)
        server = PostgreSQL(folder)
        server.run("initdb", "--username=tests", "--encoding=UTF8", "--no-locale", "--no-sync")
        options = f"-k {folder} -p 5432 -c listen_addresses= -c fsync=off"
        server.run("pg_ctl", "start", "--log=log", "--options", options)
        try:
            yield server
        finally:
            server.run("pg_ctl", "stop", "--mode=immediate")
