"""The wheel, built from the source archive and installed away from the checkout."""

import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image

from tests.servers import Client, Server

ROOT = Path(__file__).parents[1]
NIGHT = [
    {"type": "self_draw", "winner": 0, "horses": 2},
    {"type": "kong", "player": 2, "kind": "concealed"},
    {"type": "draw"},
    {"type": "undo"},
]


@pytest.fixture
def installed_command(tmp_path):
    """Only the wheel's own dependencies are installed, so one that it fails to declare shows."""

    def run(*command):
        subprocess.run(command, cwd=tmp_path, check=True)

    uv = [sys.executable, "-m", "uv", "--quiet"]
    run(*uv, "build", "--no-build-isolation", "--python", sys.executable, "-o", "dist", ROOT)
    run(*uv, "venv", "--python", sys.executable, "venv")
    [wheel] = (tmp_path / "dist").glob("*.whl")
    run(*uv, "pip", "install", "--python", "venv", "-c", ROOT / "requirements/serve.txt", wheel)
    return tmp_path / "venv/bin/paumajai"


def test_a_whole_night_is_played_on_the_installed_wheel(installed_command, tmp_path):
    with Server(tmp_path / "data", command=installed_command, env={"PYTHONPATH": ""}) as server:
        host, friend = Client(server.url), Client(server.url)
        view = host.open_table(name="星期五枱", players=["阿明", "𨋢仔", "Ken", "阿婆"])
        token = view["token"]
        table = f"/api/tables/{token}"

        for path in ["/", f"/t/{token}"]:
            page = friend.get(path)
            assert page.status == 200
            assets = re.findall(r'"(/static/[^"]+)"', page.body.decode())
            assert {".js", ".css"} <= {Path(asset).suffix for asset in assets}
            assert {friend.get(asset).status for asset in assets} == {200}
        assert "收皮" in host.get(f"/t/{token}").body.decode()

        with friend.watch(token) as watcher:
            for event in NIGHT:
                view = host.record(view, **event)
            watcher.view(version=view["version"], role="viewer")
            code = host.post(f"{table}/handoff").json["code"]
            assert friend.post(f"{table}/handoff/claim", {"code": code}).status == 200
            view = friend.record(watcher.view(role="host"), type="close")

        assert [player["total"] for player in view["players"]] == [16000, -8000, 0, -8000]
        transfers = friend.get(f"{table}/settlement").json["transfers"]
        assert sorted((t["from"], t["to"], t["amount"]) for t in transfers) == [
            (1, 0, 8000),
            (3, 0, 8000),
        ]
        result = friend.post(f"{table}/result").json
        assert "𨋢仔" in host.get(urlsplit(result["url"]).path).body.decode()
        image = Image.open(BytesIO(host.get(urlsplit(result["image_url"]).path).body))
        assert (image.format, image.width) == ("PNG", 1080)
        assert "Traceback" not in server.log
