"""Small problem folders, made of shell scripts so that no test waits for a compiler."""

import re
import shutil

from harness import HERE, ROOT, script, write

SUM = "read a b; echo $((a + b))"
# Off by one when the first number is 3.
OFF = "read a b; echo $((a + b + (a == 3)))"
PAIRS = 'input = "a = int(1..5), int(1..4)"\n'
ONE = 'input = "int(1..1), int(2..2)"\n'
# The start of a checker for ONE, which must refuse something to be trusted.
ONLY_3 = {
    "testlib": '[ "$(cat $2)" = 3 ] || exit 1; ',
    "kattis": '[ "$(cat)" = 3 ] || exit 43; ',
    "cms": '[ "$(cat $3)" = 3 ] || exec echo 0; ',
}


def folder(settings, name="sum", **scripts):
    """Each script is a file of its keyword's name, which the key of that name is set to.

    The accepted solution is `right`, which adds two numbers unless it is given. With no checker,
    the reference does what `right` does. None leaves either out.
    """
    scripts.setdefault("right", SUM)
    if "checker" not in scripts and not re.search("^(reference|checker) =", settings, re.M):
        scripts.setdefault("reference", f"# The jury's.\n{scripts['right'] or SUM}")
    files = [file for file, body in scripts.items() if body and script(f"{name}/{file}", body)]
    roles = {"right": "accepted"} | {
        role: role for role in ("validator", "checker", "generator", "reference")
    }
    keys = "".join(f'{roles[file]} = "{file}"\n' for file in files if file in roles)
    write(f"{name}/stepcheck.toml", f"{settings}\n{keys}")
    return name


def timed_folder(settings, right=SUM, nap=0.1, **scripts):
    """The accepted solution gets what is left of the time, and sleeps through most of it."""
    return folder(settings, right=f"sleep {nap}; {right}", reference=right, **scripts)


def in_c(path, statement):
    """For a program that gets thousands of cases. `statement` has the two numbers as a and b."""
    reads = 'long a, b; scanf("%ld %ld", &a, &b);'
    return write(path, f"#include <stdio.h>\nint main() {{ {reads} {statement}; }}")


def example(name):
    return shutil.copytree(ROOT / "docs/examples" / name, name)


def built_in_folders():
    return shutil.copytree(HERE / "folders", "folders")
