"""A warm parent for Python: `parent.py SCRIPT ARGUMENTS...` forks once for each case.

It speaks the protocol of warm_runner_process.cpp, on Python 3.7 or later and on PyPy. It imports
next to nothing that a start does not load anyway, so that a case finds the modules of a cold one.
"""

import _signal  # type: ignore[import]
import _thread
import atexit
import builtins
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any, NoReturn

ORDERS, REPLIES = 3, 4
# The cases of one parent share a hash seed and addresses.
CASES = 100
ONLY_SYNTAX_TREE = 0x400
FLUSH_FAILED = 120
# Frozen objects are left alone by the collector, so a child need not copy their pages.
CAN_FREEZE = hasattr(gc, "freeze")
# Importing these reads no input, starts no thread, and leaves no state that a fork would repeat:
# `random` seeds itself again in each child.
HARMLESS = """__future__ abc array bisect cmath collections collections.abc contextlib copy
    dataclasses datetime decimal enum fractions functools gc heapq io itertools json math numbers
    operator os os.path queue random re resource statistics string struct sys threading time
    types typing""".split()


def reply(line: str) -> None:
    os.write(REPLIES, line.encode(errors="replace") + b"\n")


def give_up(why: str) -> "NoReturn":
    reply(why)
    os._exit(0)


def leading_imports(source: bytes, script: str) -> "list[str]":
    """Only before the first other statement is it the same to import them early."""
    names: "list[str]" = []
    for statement in compile(source, script, "exec", ONLY_SYNTAX_TREE, True).body:
        kind = type(statement).__name__
        if kind == "Import":
            names += [alias.name for alias in statement.names]
        elif kind == "ImportFrom" and statement.level == 0:
            names.append(statement.module)
        elif kind != "Expr" or type(statement.value).__name__ not in ("Constant", "Str"):
            break
    return names


def preload(names: "list[str]") -> None:
    before = set(sys.modules)
    for name in names:
        if name not in HARMLESS:
            break
        __import__(name)
    library = os.path.dirname(os.__file__) + os.sep
    for name in sorted(set(sys.modules) - before):
        if not (getattr(sys.modules[name], "__file__", None) or library).startswith(library):
            give_up(f"a module of its own hides the library's {name}")


def library_resource() -> "ModuleType":
    """os.wait4 needs it. A file of the user's with that name is left for the script to import."""
    path = sys.path
    sys.path = path[path.index(os.path.dirname(os.__file__)) :]
    import resource

    sys.path = path
    return sys.modules.pop(resource.__name__)


def wait_for(child: int) -> "tuple[int, Any]":
    theirs = sys.modules.get("resource")
    sys.modules["resource"] = RESOURCE
    _, status, usage = os.wait4(child, 0)
    del sys.modules["resource"]
    if theirs:
        sys.modules["resource"] = theirs
    return status, usage


def prepare() -> "CodeType":
    """Does all that a cold start does before the script's first line of its own."""
    if not hasattr(os, "register_at_fork"):
        give_up("its Python is older than 3.7")
    parent = sys.argv.pop(0)
    script = sys.argv[0]
    if hasattr(sys, "orig_argv"):
        sys.orig_argv.remove(parent)
    if not getattr(sys.flags, "safe_path", False):
        sys.path[0] = os.path.dirname(os.path.realpath(script))
    with open(script, "rb") as file:
        source = file.read()
    preload(leading_imports(source, script))
    main = type(sys)("__main__")
    loader = type(globals()["__loader__"])("__main__", script)
    vars(main).update(__file__=script, __cached__=None, __loader__=loader, __builtins__=builtins)
    if "__annotations__" in globals():
        main.__annotations__ = {}
    sys.modules["__main__"] = main
    code: "CodeType" = compile(source, script, "exec", dont_inherit=True)
    return code


def redirect(stream: int, path: bytes, flags: int) -> None:
    opened = os.open(path, flags)
    os.dup2(opened, stream)
    os.close(opened)


def serve() -> None:
    """Returns only in a child, which is to run one case."""
    if CAN_FREEZE:
        gc.collect()
        gc.freeze()
    reply(str(CASES))
    for order in iter(lambda: os.read(ORDERS, 4096), b""):
        child = os.fork()
        if child == 0:
            os.close(ORDERS)
            os.close(REPLIES)
            os.setpgid(0, 0)
            arguments = order[5:].split(b"\0")[:-1]
            if len(arguments) > 1 and arguments[-2].startswith(b"</proc/"):
                redirect(1, arguments.pop()[1:], os.O_RDWR)
                redirect(0, arguments.pop()[1:], os.O_RDONLY)
            for words in (sys.argv, getattr(sys, "orig_argv", [])):
                words.extend(map(os.fsdecode, arguments))
            return
        status, usage = wait_for(child)
        if os.WIFSIGNALED(status) and os.WTERMSIG(status) == _signal.SIGXFSZ:
            give_up("-1 0 0 it leaves output to be flushed as the interpreter shuts down")
        reply(f"{status} {usage.ru_utime + usage.ru_stime:f} {usage.ru_maxrss * 1024}")
    os._exit(0)


def footprint() -> "tuple[object, ...]":
    """What gives the interpreter's shutdown work to do, apart from finalizers."""
    return len(sys.modules), atexit._ncallbacks(), _thread._count(), sys.stdout, sys.stderr


def has_finalizers() -> bool:
    """Since the freeze, the collector lists only the case's objects. Files have finalizers too."""
    return any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects())))


def flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def forbid_late_writes() -> None:
    """What finalizers write depends on their order, and that on when garbage was collected."""
    try:
        flush()
    except Exception:
        os._exit(FLUSH_FAILED)
    # Standard output may be a pipe, for which the limit does not hold.
    os.dup2(os.open(f"/proc/{os.getppid()}/fd/1", os.O_WRONLY), 1)
    _signal.signal(_signal.SIGXFSZ, _signal.SIG_DFL)
    RESOURCE.setrlimit(RESOURCE.RLIMIT_FSIZE, (0, 0))
    if CAN_FREEZE:
        gc.unfreeze()


def run_case(code: "CodeType") -> None:
    """The real shutdown takes longer than a case, so it is skipped if the case gave it no work."""
    # The first to be registered is the last to run.
    atexit.register(forbid_late_writes)
    at_start = footprint() if CAN_FREEZE else None
    exit_code = 0
    try:
        exec(code, vars(sys.modules["__main__"]))
    except SystemExit as end:
        if end.code is not None and (type(end.code) is not int or not 0 <= end.code < 256):
            raise
        exit_code = end.code or 0
    except Exception as error:
        # A validator may refuse most inputs so.
        sys.excepthook(type(error), error, error.__traceback__)
        exit_code = 1
    if at_start and footprint() == at_start and not has_finalizers():
        flush()
        atexit.unregister(forbid_late_writes)
        # Those of the site's own start-up files.
        atexit._run_exitfuncs()
        os._exit(exit_code)
    sys.exit(exit_code)


if __name__ == "__main__":
    RESOURCE = library_resource()
    program = prepare()
    serve()
    run_case(program)
