"""The docs' links lead somewhere, and their examples do what they say."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import clean_environment

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def first_example(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_every_link_leads_to_a_file_and_a_heading():
    links = [
        (page, file, anchor)
        for page in PAGES
        for file, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    ]
    assert len(links) > len(PAGES)
    for page, file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), (page.name, file)
        assert not anchor or anchor in anchors(target), (page.name, file, anchor)


@pytest.mark.parametrize(
    ("page", "field", "amounts"),
    [
        ("api.md", "transfers", [6000] * 3),
        ("circles.md", "transfers", [10000]),
        ("games/hongkong.md", "patterns", [1, 1, 3]),
    ],
)
def test_a_shell_example_ends_with_its_answer(server, tmp_path, page, field, amounts):
    # Each reply gets a line of its own.
    script = 'curl() { command curl "$@" | tr -d "\\n"; echo; }\n' + first_example(page, "sh")
    environment = clean_environment(SITE=server.url, no_proxy="127.0.0.1")
    environment["PATH"] += f":{Path(sys.executable).parent}"
    output = subprocess.check_output(["sh", "-ec", script], cwd=tmp_path, env=environment)
    answer = json.loads(output.splitlines()[-1])
    assert [each.get("amount", each.get("faan")) for each in answer[field]] == amounts


@pytest.mark.parametrize(
    ("game", "opening", "totals"),
    [
        ("paumajai", {}, [180, -60, -60, -60]),
        ("hongkong", {}, [16, 0, -16, 0]),
        ("taiwan", {}, [0, 15, -15, 0]),
        ("bigtwo", {}, [53, 49, -11, -91]),
        ("pad", {"players": list("ABC"), "rules": {"stake": 10}}, [125, -100, -25]),
    ],
)
def test_a_games_example_pays_what_its_page_says(phone, game, opening, totals):
    table = phone().open(game=game, **opening)
    table.record(**json.loads(first_example(f"games/{game}.md", "json")))
    assert table.totals == [100 * total for total in totals]
