"""Fails unless the wheel holds every file named on standard input, and installs nothing but its one package."""

import sys
from zipfile import ZipFile

packed = set(ZipFile(sys.argv[1]).namelist())
tracked = [name for name in sys.stdin.read().split("\0") if name]
missing = [name for name in tracked if f"rulewright/{name}" not in packed]
stray = [name for name in packed if not name.startswith(("rulewright/", "rulewright-"))]
if missing or stray or not tracked:
    sys.exit(f"missing from the wheel: {missing}\noutside its package: {stray}")
print(f"The wheel holds all {len(tracked)} tracked files.")
