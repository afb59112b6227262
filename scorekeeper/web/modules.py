"""Joins an ES module and all that it imports into one file, as the server starts.

Sent one by one, the table screen's two dozen modules cost a third more bytes, and a round trip for
each level of imports. The sources stay plain modules, limited to `import { names } from`, `import`
alone, `export const` and `export function`, with no cycles.
"""

import posixpath
import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|function|async function) (\w+))", re.MULTILINE)


def joined(entry: str, files: Mapping[str, bytes]) -> bytes:
    """Each module runs once, after those it imports and in a scope of its own."""
    done: dict[str, str] = {}

    def add(name: str) -> None:
        def link(statement: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), statement[2]))
            if imported not in done:
                add(imported)
            return f'const {statement[1]} = modules["{imported}"];' if statement[1] else ""

        source = _IMPORT.sub(link, files[name].decode().replace("\r\n", "\n"))
        body = f"{_EXPORT.sub('', source)}return {{ {', '.join(_EXPORT.findall(source))} }};"
        done[name] = f'modules["{name}"] = (() => {{\n{body}\n}})();\n'

    add(entry)
    return "\n".join(["const modules = {};", *done.values()]).encode()
