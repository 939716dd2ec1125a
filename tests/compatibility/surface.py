"""Describes the public interface. `python surface.py` prints it, for a release's folder here."""

import inspect
import json
from importlib import import_module

import click

MODULES = ["netmath", "netlecture.stage", "netlecture.readers", "netlecture.notebook"]
WITHOUT_ALL = ["netmath.datasets", "netmath.examples", "netlecture.notation"]


def parameters(function):
    """[name, kind, default] for each; the default is None if it is required."""
    return [
        [p.name, p.kind.name, None if p.default is p.empty else plain(p.default)]
        for p in inspect.signature(function).parameters.values()
    ]


def plain(default):
    return repr(default) if isinstance(default, int | float | str | tuple | None) else "an object"


def is_ours(thing):
    return getattr(thing, "__module__", "").startswith(("netmath", "netlecture"))


def exported():
    for name in MODULES + WITHOUT_ALL:
        module = import_module(name)
        own = [
            key
            for key, value in vars(module).items()
            if key[0] != "_" and (key.isupper() or getattr(value, "__module__", "") == name)
        ]
        for key in own if name in WITHOUT_ALL else module.__all__:
            yield f"{name}:{key}", getattr(module, key)


def names():
    """Each name, with its parameters if it is a function, a method or a class."""
    found = {}
    for name, thing in exported():
        found[name] = parameters(thing) if inspect.isfunction(thing) else None
        for kind in filter(is_ours, reversed(thing.__mro__) if inspect.isclass(thing) else ()):
            for key, member in vars(kind).items():
                if key[0] != "_" or key in ("__init__", "__call__", "__len__"):
                    is_method = inspect.isfunction(member)
                    found[f"{name}.{key}"] = parameters(member) if is_method else None
    return found


def flags():
    group = import_module("netlecture.cli")._netlecture
    return {
        name: {
            flag: [option.nargs, list(getattr(option.type, "choices", ()))]
            for option in command.params
            if isinstance(option, click.Option)
            for flag in option.opts
        }
        for name, command in group.commands.items()
    }


if __name__ == "__main__":
    rows = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in names().items()]
    print('{"flags": ' + json.dumps(flags()) + ',\n"names": {\n' + ",\n".join(rows) + "\n}}")
