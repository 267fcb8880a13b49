from pathlib import Path

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from paumajai.config import RESOURCE_ROOT
from paumajai.web.assets import page_files
from paumajai.web.assets.files import static_tree
from paumajai.web.assets.static_tree import StaticTree


def tree(folder: Path, files: dict[str, str]) -> StaticTree:
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return StaticTree(folder)


def syntax(node: Node) -> object:
    parts = [syntax(child) for child in node.children if child.type != "comment"]
    return (node.type, parts) if parts else node.text


def test_every_script_is_served_shorter_and_parses_as_its_source_does() -> None:
    """The minifier has no parser, and could take text in a nested template literal for code."""
    parser = Parser(Language(tree_sitter_javascript.language()))
    scripts = {path: text for path, text in static_tree().files.items() if path.endswith(".js")}
    assert "games/paumajai/main.js" in scripts
    for path, served in scripts.items():
        source = (RESOURCE_ROOT / "static" / path).read_bytes()
        assert len(served) < len(source), path
        assert syntax(parser.parse(served).root_node) == syntax(parser.parse(source).root_node), (
            path
        )


def test_the_version_follows_content_and_names_but_not_comments(tmp_path: Path) -> None:
    first = tree(tmp_path, {"a.js": "one();"}).version
    assert tree(tmp_path, {"a.js": "// Why.\none();"}).version == first
    changed = tree(tmp_path, {"a.js": "two();"}).version
    (tmp_path / "a.js").rename(tmp_path / "b.js")
    assert len({first, changed, StaticTree(tmp_path).version}) == 3


def test_a_stylesheet_takes_in_each_import_once(tmp_path: Path) -> None:
    files = {
        "page.css": '@import "./base.css";\n@import "./part.css";\npage{top:0}',
        "part.css": '@import "./base.css";\npart{top:0}',
        "base.css": "base{top:0}",
    }
    assert tree(tmp_path, files).files["page.css"] == b"base{top:0}part{top:0}page{top:0}"


def test_a_page_lists_its_files_by_when_it_needs_them(tmp_path: Path, monkeypatch) -> None:
    files = {
        "page/main.js": 'import {\n  a,\n} from "../core/a.js";\n'
        '/** @import { T } from "./types.js" */\nconst open = () => import("./sheet.js");'
        """const text = 'import "./types.js"'; t("Menu"); cat("Undo");""",
        "page/sheet.js": 'import "./part.js"; import "../core/b.js"; import("./rare.js");',
        "page/part.js": "",
        "page/rare.js": 'new URL("./faces.svg", import.meta.url); `${t("Share")}`;',
        "page/faces.svg": "",
        "page/types.js": "",
        "core/a.js": 'import "../page/main.js";\nexport { b } from "./b.js";',
        "core/b.js": "",
    }
    static, catalogue = tree(tmp_path, files), {"Menu": 1, "Undo": 2, "Share": 3}
    monkeypatch.setattr(page_files, "static_tree", lambda: static)
    monkeypatch.setattr(page_files, "browser_translations", lambda _: catalogue)
    assert page_files.page_files("page/main.js") == (
        ["page/main.js", "core/a.js", "core/b.js"],
        ["page/sheet.js", "page/part.js"],
        ["page/rare.js", "page/faces.svg"],
    )
    assert page_files.page_words("yue", "page/main.js") == {"Menu": 1, "Share": 3}
