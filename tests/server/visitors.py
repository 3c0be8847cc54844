"""Someone with a game and a browser, who reaches the server within this process."""

import json

from django.test import Client

from chase.replay.storage import encode
from chase.server import accounts
from chase.server.models import Runner, name_key
from chase.server.verification import verify_next
from tests.server.running import PASSWORD


def client(**options):
    return Client(HTTP_HOST="localhost", **options)


def credentials(route, name, password=PASSWORD, **options):
    body = json.dumps({"name": name, "password": password})
    return client().post(f"/api/v1/{route}", body, "application/json", **options)


def work():
    while verify_next():
        pass


class Visitor:
    def __init__(self, name=None, **fields):
        self.game, self.browser = client(), client()
        if name:
            self.runner = Runner(name=name, key=name_key(name), **fields)
            self.runner.set_password(PASSWORD)
            self.runner.save()
            self.game = client(HTTP_AUTHORIZATION=f"Bearer {accounts.new_token(self.runner)}")
            self.browser.force_login(self.runner, "chase.server.accounts.Backend")

    def ask(self, route, **query):
        return self.game.get(f"/api/v1/{route}", query)

    def upload(self, replay):
        data = replay if isinstance(replay, bytes) else encode(replay)
        return self.game.post("/api/v1/runs", data, "application/octet-stream")

    def send(self, replay):
        """Returns its verdict."""
        id = self.upload(replay).json()["id"]
        work()
        return self.ask(f"runs/{id}").json()

    def board(self, category="one", **query):
        """Each entry's runner and run, by rank."""
        entries = self.ask("board", category=category, **query).json()["entries"]
        return [(entry["runner"], entry["run"]) for entry in entries]

    def page(self, path):
        response = self.browser.get(path, follow=True)
        assert response.status_code == 200, path
        return response.text

    def act(self, table, action, *ids, **fields):
        """One of the moderators' actions."""
        form = {"action": action, "_selected_action": ids, **fields}
        return self.browser.post(f"/moderate/server/{table}/", form, follow=True)
