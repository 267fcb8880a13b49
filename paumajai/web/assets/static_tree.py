"""The static folder as browsers get it: minified, and named by one hash of all its content."""

import hashlib
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

_STYLE_IMPORT = re.compile(r'@import ?"(\.{1,2}/[^"]+)";')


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

    def _served(self, path: str) -> bytes:
        if path.endswith(".css"):
            return self._stylesheet(path, set()).encode()
        if path.endswith(".js"):
            return bytes(jsmin(self._sources[path]))
        return self._sources[path]

    def _stylesheet(self, path: str, included: set[str]) -> str:
        """With its imports written in, each once: an `@import` would cost a round trip."""

        def imported(line: re.Match[str]) -> str:
            target = posixpath.normpath(f"{path}/../{line[1]}")
            if target not in self._sources:
                return line[0]
            return "" if target in included else self._stylesheet(target, included)

        included.add(path)
        return _STYLE_IMPORT.sub(imported, cssmin(self._sources[path].decode()))
