"""The static folder as browsers get it: minified, and named by one hash of all its content."""

import hashlib
import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

# These read minified text, where no comment can be mistaken for code.
_STYLE_IMPORT = re.compile(r'@import ?"(\.{1,2}/[^"]+)";')
_SCRIPT_IMPORT = re.compile(r'\b(?:import|from)"(\.{1,2}/[^"]+)"')
_LAZY_IMPORT = re.compile(r'\bimport\("(\.{1,2}/[^"]+)"\)')
_MENTION = re.compile(r'"(\.{1,2}/[\w./-]+\.(?:js|css|svg))"')
_WORDS = re.compile(r'\btn?\(("(?:[^"\\]|\\.)*")')


def _beside(path: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))


class StaticTree:
    """One hash covers every file, so a module's relative imports stay within its version."""

    def __init__(self, folder: Path) -> None:
        self._sources = {
            file.relative_to(folder).as_posix(): file.read_bytes()
            for file in sorted(folder.rglob("*"))
            if file.is_file() and not file.name.startswith(".")
        }
        self.files: Mapping[str, bytes] = {path: self._served(path) for path in self._sources}
        digest = hashlib.sha256()
        for path, content in self.files.items():
            digest.update(f"{path}\0{len(content)}\0".encode() + content)
        self.version = digest.hexdigest()[:10]

    def imports(self, path: str) -> list[str]:
        """The modules that must arrive before this one can run."""
        return self._reached(path, _SCRIPT_IMPORT)

    def needs(self, path: str) -> list[str]:
        """Every file that this module may ever load, lazily or not."""
        return self._reached(path, _MENTION)

    def words(self, path: str) -> set[str]:
        """The strings that this module, or any that it may load, asks to have translated."""
        return self._words_in([path, *self.needs(path)])

    def first_words(self, path: str) -> set[str]:
        """Those that it can ask for before it has loaded anything more."""
        return self._words_in([path, *self.imports(path)])

    def imported_next(self, path: str) -> list[str]:
        """The modules that its own `import()` calls bring in, and no later ones."""
        first = [path, *self.imports(path)]
        called = [
            _beside(each, relative)
            for each in first
            for relative in _LAZY_IMPORT.findall(self.files[each].decode())
        ]
        reached = {each for module in called for each in (module, *self.imports(module))}
        return sorted(reached.difference(first))

    def _words_in(self, paths: list[str]) -> set[str]:
        scripts = (self.files[each].decode() for each in paths)
        return {json.loads(literal) for script in scripts for literal in _WORDS.findall(script)}

    def _reached(self, start: str, link: re.Pattern[str]) -> list[str]:
        found = [start]
        for path in found:
            for relative in link.findall(self.files[path].decode()):
                target = _beside(path, relative)
                if target in self.files and target not in found:
                    found.append(target)
        return found[1:]

    def _served(self, path: str) -> bytes:
        if path.endswith(".css"):
            return self._stylesheet(path, set()).encode()
        if path.endswith(".js"):
            return bytes(jsmin(self._sources[path]))
        return self._sources[path]

    def _stylesheet(self, path: str, included: set[str]) -> str:
        """With its imports written in, each once: an `@import` would cost a round trip."""

        def imported(line: re.Match[str]) -> str:
            target = _beside(path, line[1])
            if target not in self._sources:
                return line[0]
            return "" if target in included else self._stylesheet(target, included)

        included.add(path)
        return _STYLE_IMPORT.sub(imported, cssmin(self._sources[path].decode()))
