"""The files that the build compiles, for scripts/tidy and scripts/includes."""

import json
import os
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / os.environ.get("CREEL_BUILD_DIR", "build")
CORES = len(os.sched_getaffinity(0))


@dataclass
class Unit:
    """One run of the compiler. `flags` starts with the compiler, and has no input, output or precompiled header."""
    file: Path
    flags: list
    sources: list


def all_units():
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        flags = shlex.split(entry["command"])
        for option, words in [("-Winvalid-pch", 3), ("-o", 2), ("-c", 2)]:
            if option in flags:
                start = flags.index(option)
                del flags[start:start + words]
        joined = re.findall(r'#include "(.+)"', file.read_text()) if file.parent.name == "Unity" else [file]
        yield Unit(file, flags, [Path(source).resolve() for source in joined])


def sources_and_units(paths):
    """The units that compile each .cpp file at or under the paths, or else in the whole tree."""
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "-z", "--", *map(os.path.abspath, paths)]
    names = subprocess.run(listing, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout.split("\0")
    found = {ROOT / name: [] for name in names if name.endswith(".cpp") and (ROOT / name).exists()}
    if not found:
        raise SystemExit(f"There is no .cpp file at {' '.join(paths)}.")
    for unit in all_units():
        for source in found.keys() & unit.sources:
            found[source].append(unit)
    if strays := [str(source) for source, units in found.items() if not units]:
        raise SystemExit(f"No target in {BUILD} compiles {', '.join(strays)}. Run scripts/build -DCREEL_TESTS=ON first.")
    return found
