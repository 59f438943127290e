"""What the shipping tests share."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["CREEL_BUILD"])
DEBS = BUILD / "tests/shipping/debs"
POND = SOURCE / "examples/engine/pond"


def run(*words, status=0, env=None, cwd=None):
    """Runs a command to its end, and fails unless it has that exit status. `env` adds to the environment."""
    ran = subprocess.run([str(word) for word in words], capture_output=True, text=True, errors="replace",
                         cwd=cwd, env={**os.environ, **(env or {})}, check=False, timeout=280)
    if status is not None and ran.returncode != status:
        raise AssertionError(f"{words} gave {ran.returncode}, not {status}\n{ran.stdout[-4000:]}{ran.stderr[-4000:]}")
    return ran


def creel(*words, **options):
    return run(BUILD / "bin/creel", *words, **options)


def read_json(path):
    return json.loads(path.read_text())


def write_json(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(value, indent=2) + "\n")


def files_in(folder):
    """The bytes of each file, hidden ones too, by its path in the folder."""
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def deb(name):
    (path,) = DEBS.glob(f"{name}_*.deb")
    return path


class ScratchTest(unittest.TestCase):
    """Each test has a folder of its own, outside the checkout."""

    def setUp(self):
        self.scratch = Path(tempfile.mkdtemp(prefix="creel-")).resolve()
        self.addCleanup(shutil.rmtree, self.scratch)

    def pond(self, name="pond"):
        return Path(shutil.copytree(POND, self.scratch / name))

    def compiler_cache(self):
        """CMake's settings for a build that ccache remembers, although its folder is new each time."""
        return (f"-DCMAKE_CXX_COMPILER_LAUNCHER=env;CCACHE_BASEDIR={self.scratch};ccache",
                f"-DCMAKE_CXX_FLAGS=-fmacro-prefix-map={self.scratch}=.")

    def unpack(self, *packages):
        """The /usr of these .deb files."""
        for package in packages:
            run("dpkg-deb", "--extract", deb(package), self.scratch / "root")
        return self.scratch / "root/usr"
