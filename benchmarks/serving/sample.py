"""What the baselines send: the product's own views, so that every message has the same size."""

import json
import os
from pathlib import Path
from typing import Any

_VIEWS = json.loads(Path(os.environ["BENCHMARK_VIEWS"]).read_text(encoding="utf-8"))
DATABASE = os.environ["BENCHMARK_DATABASE"]
PRAGMAS = ("PRAGMA journal_mode=WAL", "PRAGMA synchronous=FULL")


def view(role: str, token: str, version: int) -> dict[str, Any]:
    return {**_VIEWS[role], "token": token, "version": version}


class CompactJson:
    """As the product writes it: no spaces, and Chinese left unescaped."""

    loads = staticmethod(json.loads)

    @staticmethod
    def dumps(data: object, **_options: object) -> str:
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
