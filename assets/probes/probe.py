"""Runs a Python program with its probes: probe.py PROGRAM ARGUMENTS...

The text that is run for each of the program's files is in `copy/`, beside this one.
A record is three ints: site, frame, value. They go straight into the file's pages, so that a kill loses none.
"""

import builtins
import mmap
import os
import struct
import sys
from _ast import AST, PyCF_ONLY_AST
from _frozen_importlib_external import SourceFileLoader

PRINTED = 1
ADDED = "# queens probe"
DOES_NOT_COMPILE = 97
KIT = os.path.dirname(__file__)
OWN = os.path.join(os.getcwd(), "")

with open(os.environ["QUEENS_TRACE"], "r+b") as file:
    trace = mmap.mmap(file.fileno(), 0)
write = trace.write
pack = struct.Struct("3i").pack
frames = last_frame = 0


def note(frame, site, value):
    global last_frame
    try:
        if frame != last_frame:
            last_frame = frame
            write(pack(PRINTED, frame, os.lseek(1, 0, os.SEEK_CUR)))
        try:
            write(pack(site, frame, value))
        except (struct.error, TypeError):
            write(pack(site, frame, -1))
    except (ValueError, OSError):
        # The file is full.
        if "QUEENS_CUT" in os.environ:
            os._exit(0)
        builtins.queens_probe_note = lambda frame, site, value: None
        builtins.queens_probe_enter = lambda site, depth: 0
        builtins.queens_probe_tested = lambda site, depth, choice, answer: answer


def enter(site, depth):
    global frames
    frames += 1
    note(frames, site, depth)
    return frames


def tested(site, depth, choice, answer):
    """In a search with no calls, each row stands for a frame."""
    frame = depth + 2 if isinstance(depth, int) else 1
    note(frame, site, depth)
    note(frame, site + 1, choice)
    note(frame, site + 2 if answer else site + 3, 0)
    return answer


def show(*values):
    """Prints what a notebook shows under a cell."""
    for value in values:
        if value is not None:
            print(repr(value))


def renumber(node, numbers):
    """Gives the copy the program's own line numbers."""
    if getattr(node, "lineno", None):
        node.lineno = numbers[node.lineno]
    if getattr(node, "end_lineno", None):
        node.end_lineno = numbers[node.end_lineno]
    for field in vars(node).values():
        for child in field if isinstance(field, list) else [field]:
            if isinstance(child, AST):
                renumber(child, numbers)


def read(path):
    with open(path, encoding="utf-8") as file:
        return file.read()


def compiled(name):
    """The code of a file's copy. If that does not compile, the error is told of the student's own text."""
    copy = read(os.path.join(KIT, "copy", name))
    numbers = [0, 1]
    for line in copy.split("\n"):
        numbers.append(numbers[-1] + (not line.endswith(ADDED)))
    try:
        tree = compile(copy, name, "exec", PyCF_ONLY_AST)
        renumber(tree, numbers)
        return compile(tree, name, "exec")
    except (SyntaxError, ValueError, RecursionError):
        pass
    return compile(read(OWN + name), name, "exec")


def get_code(loader, module, get_plain_code=SourceFileLoader.get_code):
    """Makes `import` take the copies too."""
    name = loader.path[len(OWN) :]
    is_own = loader.path.startswith(OWN) and os.path.exists(os.path.join(KIT, "copy", name))
    return compiled(name) if is_own else get_plain_code(loader, module)


def fail(name, status):
    """Prints the exception as Python would have, without the frames of this file."""
    import linecache
    import traceback

    source = read(OWN + name)
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    kind, error, stack = sys.exc_info()
    own = [frame for frame in traceback.extract_tb(stack) if not frame.filename.startswith((KIT, "<frozen"))]
    heading = ["Traceback (most recent call last):\n"] if own else []
    sys.stderr.writelines(heading + traceback.format_list(own) + traceback.format_exception_only(kind, error))
    sys.exit(status)


def main():
    del sys.argv[0]
    name = sys.argv[0]
    try:
        code = compiled(name)
    except (SyntaxError, ValueError):
        fail(name, DOES_NOT_COMPILE)
    builtins.queens_probe_note = note
    builtins.queens_probe_enter = enter
    builtins.queens_probe_tested = tested
    builtins.queens_probe_show = builtins.display = show
    if os.path.exists(os.path.join(KIT, "watch.py")):
        exec(read(os.path.join(KIT, "watch.py")), {"trace": trace})
    SourceFileLoader.get_code = get_code
    sys.path[:1] = [os.path.dirname(OWN + name), os.path.dirname(OWN)]
    sys.stdout.reconfigure(line_buffering=True)
    module = type(sys)("__main__")
    module.__file__ = OWN + name
    sys.modules["queens_probe"] = sys.modules["__main__"]
    sys.modules["__main__"] = module
    try:
        if os.path.exists(os.path.join(KIT, "judge.py")):
            exec(read(os.path.join(KIT, "judge.py")), vars(module))
        exec(code, vars(module))
    except Exception:
        fail(name, 1)


main()
