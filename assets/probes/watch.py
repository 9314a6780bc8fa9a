# The watchers of a Python program. `probe.py` runs this with `trace`, its file of records.

import builtins
import numbers
import os
import sys

FROM = int(os.environ["QUEENS_FROM"])
LONGEST = 128


def shown(value, depth=0):
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, numbers.Number):
        return str(value)
    if isinstance(value, str) and len(value) == 1:
        return value if value.isprintable() and value not in "[]{}? " else "\u2423"
    if depth == 2:
        return "?"
    if isinstance(value, dict):
        return "{ %s }" % " ".join(("%r:%r" % item).replace(" ", "") for item in list(value.items())[:LONGEST])
    if isinstance(value, (set, frozenset)):
        in_order = sorted(value, key=lambda item: (0, item) if isinstance(item, int) else (1, repr(item)))
        return "{ %s }" % " ".join(shown(item, depth + 1) for item in in_order[:LONGEST])
    if isinstance(value, (list, tuple, str)) or type(value).__name__ == "deque":
        return "[ %s ]" % " ".join(shown(item, depth + 1) for item in list(value)[:LONGEST])
    return "?"


def see(number, names, elements):
    records = trace.tell() // 12
    if records < FROM:
        return
    frame = sys._getframe(1)
    known = dict(frame.f_locals)
    # A comprehension is a function of its own, which knows only the variables that it uses.
    while frame.f_code.co_name in ("<genexpr>", "<listcomp>"):
        frame = frame.f_back
        known = {**frame.f_locals, **known}
    known = {**frame.f_globals, **known}
    parts = ["\x1e%d %d" % (records, number)]
    for name in filter(known.__contains__, names.split()):
        value = known[name]
        is_object = hasattr(value, "__dict__") and not callable(value) and not isinstance(value, type(sys))
        if is_object and shown(value) == "?":
            parts += ["%s.%s %s" % (name, field, shown(inner)) for field, inner in vars(value).items()]
        else:
            parts.append("%s %s" % (name, shown(value)))
    for array, *indices in elements:
        try:
            parts.append("@%s %s" % (array, " ".join(str(eval(index, {}, known)) for index in indices)))
        except Exception:
            pass
    os.write(2, ("\x1f".join(parts) + "\n").encode(errors="replace"))


builtins.queens_probe_see = see
