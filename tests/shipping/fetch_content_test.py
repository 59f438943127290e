"""examples/engine with Creel as a subproject, from a git URL."""

import shutil
import unittest

from support import SOURCE, ScratchTest, read_json, run


class FetchContentTest(ScratchTest):
    def configure(self, *settings):
        # A repository of the files as they are now, committed or not.
        origin = self.scratch / "creel.git"
        run("git", "init", "--quiet", "--bare", origin)
        git = ("git", "--git-dir", origin, "--work-tree", SOURCE, "-c", "user.name=test", "-c", "user.email=test@localhost")
        run(*git, "add", "--all", cwd=SOURCE)
        run(*git, "commit", "--quiet", "--no-gpg-sign", "--message", "All")
        engine = shutil.copytree(SOURCE / "examples/engine", self.scratch / "engine")
        self.build = self.scratch / "build"
        run("cmake", "-S", engine, "-B", self.build, "-G", "Ninja", f"-DCREEL_GIT={origin.as_uri()}", *settings)

    def test_the_rules_build_and_play_without_qt(self):
        # A build type with no flags compiles soonest.
        self.configure("-DCREEL_TOOLS=OFF", "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON", "-DCMAKE_BUILD_TYPE=None", *self.compiler_cache())
        run("cmake", "--build", self.build)
        self.assertRegex(run(self.build / "rules-only").stdout, r"^Pond: [1-9]\d* fish, [1-9]\d* points")

    def test_the_parent_keeps_its_flags_and_gets_no_gui_and_no_install(self):
        self.configure("-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        commands = {entry["file"]: entry["command"] for entry in read_json(self.build / "compile_commands.json")}
        own = commands[str(self.scratch / "engine/rules_only.cpp")].split()
        self.assertEqual([word for word in own if word.startswith(("-W", "-O", "-D", "-f"))], [])
        self.assertEqual([file for file, command in commands.items() if "-Werror" in command], [])
        cache = (self.build / "CMakeCache.txt").read_text()
        self.assertEqual([word for word in ("Qt6Gui_DIR", "Boost_DIR", "CPACK_PACKAGE") if word in cache], [])
        steps = run("ninja", "-C", self.build, "-t", "commands").stdout
        self.assertRegex(steps, r"creel-build/bin/creel export \S+/pond -o \S+/game.creelpack --strict")
        run("cmake", "--install", self.build, "--prefix", self.scratch / "prefix")
        self.assertFalse((self.scratch / "prefix").exists())


if __name__ == "__main__":
    unittest.main()
