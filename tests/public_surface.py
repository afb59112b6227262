"""Lists what a program may rely on, a line each. Run it to record a release's list."""

import ast
import inspect
import re
from importlib import import_module
from pkgutil import iter_modules
from tempfile import TemporaryDirectory

from scorekeeper import sparts
from scorekeeper.app import create_app
from scorekeeper.cli import main
from scorekeeper.config import Settings


def public_surface(app):
    for rule in app.url_map.iter_rules():
        # Forms are the pages' own business, but whatever can be opened or called is kept.
        methods = rule.methods - {"HEAD", "OPTIONS"} if "/api/" in rule.rule else {"GET"}
        for path in _spelled_out(rule.rule):
            yield from (f"{method} {path}" for method in methods & rule.methods)
    for name, command in main.commands.items():
        yield f"scorekeeper {name}"
        yield from (f"scorekeeper {name} {flag}" for p in command.params for flag in p.opts)
    for name, value in [("create_app", create_app), ("Settings", Settings), *_sparts_names()]:
        yield from _uses(name, value)


def _spelled_out(rule):
    if choice := re.search(r"<any\((.*?)\):\w+>", rule):
        for option in re.findall(r"[\w.-]+", choice[1]):
            yield from _spelled_out(rule.replace(choice[0], option))
    else:
        yield re.sub(r"<.*?>", "*", rule)


def _sparts_names():
    for found in iter_modules(sparts.__path__):
        module = import_module(f"{sparts.__name__}.{found.name}")
        for name, value in vars(module).items():
            if not name.startswith("_") and not inspect.ismodule(value):
                home = getattr(value, "__module__", module.__name__)
                if home == module.__name__ or _is_assigned(module, name):
                    yield f"{found.name}.{name}", value


def _is_assigned(module, name):
    lines = ast.parse(inspect.getsource(module)).body
    return any(isinstance(line, ast.Assign) and ast.unparse(line.targets) == name for line in lines)


def _uses(name, value):
    yield name
    if inspect.isclass(value):
        for member in vars(value):
            if not member.startswith("_"):
                yield from _uses(f"{name}.{member}", getattr(value, member))
    if (
        inspect.isclass(value)
        or inspect.isfunction(inspect.unwrap(value))
        or inspect.ismethod(value)
    ):
        for position, parameter in enumerate(inspect.signature(value).parameters.values()):
            where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else position
            yield f"{name}({where}: {parameter.name})"
            if parameter.default is not parameter.empty:
                yield f"{name}(optional: {parameter.name})"


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        app = create_app(Settings.from_environment({"SCOREKEEPER_DATA_DIR": folder}))
        print(*sorted(set(public_surface(app))), sep="\n")
