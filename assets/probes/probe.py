"""Runs a Python program with its probes: probe.py PROGRAM PROBED_COPY FOLDER ARGUMENTS...

A record is three ints: site, frame, value. They go straight into the file's pages, so that a kill loses none.
"""

import builtins
import mmap
import os
import struct
import sys
from _ast import AST, PyCF_ONLY_AST

PRINTED = 1
ADDED = "# queens probe"
DOES_NOT_COMPILE = 97

with open("trace.bin", "r+b") as file:
    write = mmap.mmap(file.fileno(), 0).write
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
        builtins.queens_probe_note = lambda frame, site, value: None
        builtins.queens_probe_enter = lambda site, depth: 0


def enter(site, depth):
    global frames
    frames += 1
    note(frames, site, depth)
    return frames


def renumber(node, numbers):
    """Gives the probed copy the program's own line numbers."""
    if getattr(node, "lineno", None):
        node.lineno = numbers[node.lineno]
    if getattr(node, "end_lineno", None):
        node.end_lineno = numbers[node.end_lineno]
    for field in vars(node).values():
        for child in field if isinstance(field, list) else [field]:
            if isinstance(child, AST):
                renumber(child, numbers)


def compiled(name, source, probed):
    code = compile(source, name, "exec")
    numbers = [0, 1]
    for line in probed.split("\n"):
        numbers.append(numbers[-1] + (not line.endswith(ADDED)))
    try:
        tree = compile(probed, name, "exec", PyCF_ONLY_AST)
        renumber(tree, numbers)
        return compile(tree, name, "exec")
    except (SyntaxError, ValueError, RecursionError):
        return code


def fail(name, source, status):
    """Prints the exception as Python would have, without the frames of this file."""
    import linecache
    import traceback

    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    kind, error, stack = sys.exc_info()
    own = [frame for frame in traceback.extract_tb(stack) if frame.filename != fail.__code__.co_filename]
    heading = ["Traceback (most recent call last):\n"] if own else []
    sys.stderr.writelines(heading + traceback.format_list(own) + traceback.format_exception_only(kind, error))
    sys.exit(status)


def main():
    name, copy, folder = sys.argv[1:4]
    source, probed = (open(path, encoding="utf-8").read() for path in (name, copy))
    try:
        code = compiled(name, source, probed)
    except (SyntaxError, ValueError):
        fail(name, source, DOES_NOT_COMPILE)
    builtins.queens_probe_note, builtins.queens_probe_enter = note, enter
    sys.argv[:4] = [name]
    sys.path.append(folder)
    sys.stdout.reconfigure(line_buffering=True)
    module = type(sys)("__main__")
    module.__file__ = name
    sys.modules["queens_probe"], sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        if os.path.exists("judge.py"):
            exec(open("judge.py").read(), vars(module))
        exec(code, vars(module))
    except Exception:
        fail(name, source, 1)


main()
