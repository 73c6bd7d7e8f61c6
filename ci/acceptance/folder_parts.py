"""Small problem folders, made of shell scripts so that no test waits for a compiler."""

import os
import shutil

from harness import HERE, ROOT, write

SUM = "read a b; echo $((a + b))"
PAIRS = 'input = "a = int(1..5), int(1..4)"\n'


def script(path, body):
    os.chmod(write(path, f"#!/bin/sh\n{body}\n"), 0o755)
    return path


def folder(settings, name="sum", **scripts):
    """Each script is a file of its keyword's name. `right` adds two numbers unless it is given."""
    for file, body in {"right": SUM, **scripts}.items():
        script(f"{name}/{file}", body)
    roles = [role for role in ("validator", "checker", "generator") if role in scripts]
    keys = "".join(f'{role} = "{role}"\n' for role in roles)
    write(f"{name}/stepcheck.toml", f'{settings}\naccepted = "right"\n{keys}')
    return name


def example(name):
    return shutil.copytree(ROOT / "docs/examples" / name, name)


def built_in_folders():
    return shutil.copytree(HERE / "folders", "folders")
