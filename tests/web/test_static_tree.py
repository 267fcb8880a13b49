from pathlib import Path

from paumajai.web.static_tree import StaticTree, trimmed


def tree(folder: Path, files: dict[str, str]) -> StaticTree:
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return StaticTree(folder)


def test_trimming_drops_comments_that_fill_their_lines() -> None:
    source = "/**\n * Why.\n */\nfunction one() {\n  // Because.\n\n  return 1;\n}\n"
    assert trimmed(source) == "function one() {\nreturn 1;\n}\n"


def test_trimming_keeps_code_that_shares_a_line_with_a_comment() -> None:
    source = '/** @type {Element} */ (target).remove();\n/* a */ go("https://x/*");\n/* b */\n'
    assert trimmed(source) == '(target).remove();\n/* a */ go("https://x/*");\n'


def test_the_version_follows_content_and_names_but_not_comments(tmp_path: Path) -> None:
    first = tree(tmp_path, {"a.js": "one();"}).version
    assert tree(tmp_path, {"a.js": "// Why.\none();"}).version == first
    changed = tree(tmp_path, {"a.js": "two();"}).version
    (tmp_path / "a.js").rename(tmp_path / "b.js")
    assert len({first, changed, StaticTree(tmp_path).version}) == 3


def test_a_stylesheet_takes_in_each_import_once(tmp_path: Path) -> None:
    files = {
        "page.css": '@import "./base.css";\n@import "./part.css";\npage{}',
        "part.css": '@import "./base.css";\npart{}',
        "base.css": "base{}",
    }
    assert tree(tmp_path, files).files["page.css"].split() == [b"base{}", b"part{}", b"page{}"]


def test_lazy_imports_are_needed_but_not_preloaded(tmp_path: Path) -> None:
    files = {
        "page/main.js": 'import {\n  a,\n} from "../core/a.js";\n'
        '/** @import { T } from "./types.js" */\nconst open = () => import("./sheet.js");',
        "page/sheet.js": 'import "./rare.js";',
        "page/rare.js": "",
        "page/types.js": "",
        "core/a.js": 'import "../page/main.js";\nexport { b } from "./b.js";',
        "core/b.js": "",
    }
    static = tree(tmp_path, files)
    assert static.imports("page/main.js") == ["core/a.js", "core/b.js"]
    assert set(static.needs("page/main.js")) == set(files) - {"page/main.js", "page/types.js"}
