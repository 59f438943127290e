"""The programs of the .deb files, unpacked outside the checkout and driven on a screen."""

import os
import shutil
import subprocess
import time
import unittest
from pathlib import Path

from support import BUILD, SOURCE, ScratchTest, files_in, read_json, run, write_json


def wait_for(condition, what):
    deadline = time.monotonic() + 45
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.1)
    return result


def press(*keys):
    run("xdotool", "key", *keys)


def qt_folder(name):
    return Path(run("/usr/lib/qt6/bin/qtpaths", "--query", name).stdout.strip())


class Program:
    def __init__(self, test, *words, env=None):
        self.log = test.scratch / f"{Path(words[0]).name}.log"
        home = {"HOME": str(test.scratch), "XDG_CONFIG_HOME": str(test.scratch / "config"), "XDG_DATA_HOME": str(test.scratch / "data")}
        with self.log.open("w") as log:
            self.process = subprocess.Popen(words, stderr=log, cwd=test.scratch, env={**os.environ, **home, **(env or {})})
        test.addCleanup(self.stop)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def finds(self, title, *then):
        search = ("xdotool", "search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", title)
        return run(*search, *then, status=None).returncode == 0

    def activate(self, title):
        wait_for(lambda: self.finds(title, "windowactivate", "--sync"), f"the window {title}")

    def shows_a_popup(self):
        """Every other window is inside a frame of the window manager's."""
        return run("xdotool", "search", "--onlyvisible", "--maxdepth", 1, "--pid", self.process.pid, status=None).returncode == 0

    def loaded(self):
        return Path(f"/proc/{self.process.pid}/maps").read_text()

    def says(self, words):
        wait_for(lambda: words in self.log.read_text(), f'"{words}"')


class InstalledTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.bin = self.unpack("creel-editor", "creel-player", "creel-tools") / "bin"

    def without(self, setting, qt_name, part):
        """Points the programs at a copy of Qt's plugins or QML modules that lacks one part."""
        copy = self.scratch / setting
        shutil.rmtree(copy, ignore_errors=True)
        shutil.copytree(qt_folder(qt_name), copy)
        shutil.rmtree(copy / part) if (copy / part).is_dir() else (copy / part).unlink()
        (self.bin / "qt.conf").write_text(f"[Paths]\nPlugins={qt_folder('QT_INSTALL_PLUGINS')}\n" * (setting != "Plugins") +
                                          f"[Paths]\n{setting}={copy}\n")

    def pack(self):
        run(self.bin / "creel", "export", self.pond(), "-o", self.scratch / "pond.creelpack")
        return self.scratch / "pond.creelpack"

    def assert_stands_alone(self, program):
        loaded = program.loaded()
        self.assertIn("libqquick3dplugin", loaded)
        self.assertNotIn(f"{SOURCE}/", loaded)
        self.assertNotIn(f"{BUILD}/", loaded)
        self.assertNotRegex(program.log.read_text(), "(?i)qml|missing|OpenGL")

    def test_new_then_an_edit_then_an_exported_game_then_a_cast(self):
        project, game = self.scratch / "project", self.scratch / "my game"
        run(self.bin / "creel", "new", project)
        fish = files_in(project / "fish")
        editor = Program(self, self.bin / "creel-editor", project)
        editor.activate("Creel Starter")
        wait_for(lambda: "libqquick3dplugin" in editor.loaded(), "the preview")
        press("ctrl+k")
        wait_for(editor.shows_a_popup, "the list of Ctrl+K")
        run("xdotool", "type", "Deep Hook\r")
        wait_for(lambda: not editor.shows_a_popup(), "the list to close")
        editor.activate("Creel Starter")
        # Past the three layers, to the first fish's band.
        press("ctrl+1", *["Right"] * 4, "Down", "ctrl+s")
        wait_for(lambda: files_in(project / "fish") != fish, "the edit to be saved")

        press("ctrl+shift+e")
        editor.activate("Export a game")
        run("xdotool", "type", game)
        press("Return")
        wait_for(lambda: game.exists() and set(os.listdir(game)) == {"README.txt", "creel-player", "game.creelpack"}, "the game")
        self.assert_stands_alone(editor)
        editor.stop()
        run(self.bin / "creel", "export-game", project, "-o", self.scratch / "scripted")
        self.assertTrue(files_in(game) == files_in(self.scratch / "scripted"))
        self.assertIn("fish/", run(self.bin / "creel", "diff", SOURCE / "content/starter", game / "game.creelpack").stdout)

        shutil.rmtree(self.bin.parent)
        shutil.rmtree(project)
        # At the sea, where a dive ends by itself.
        save = self.scratch / "game.creelsave"
        write_json(save, {**read_json(SOURCE / "tests/frozen/format_1/career.creelsave"), "draws": 0, "minutes": 480,
                          "place": "saltmouth", "quests_done": {"sea_legs": 1, "the_bottom": 1},
                          "journal": {"marlin": {"count": 1, "perfect": 0, "heaviest_lb": 1}}})
        player = Program(self, game / "creel-player", "--save", save)
        player.activate("Creel Starter")
        press("space", "Down", "space")
        wait_for(lambda: read_json(save)["draws"] == 1, "the cast to be saved")
        self.assert_stands_alone(player)

    def test_a_bug_report_is_read_beside_the_named_project_or_the_latest(self):
        report = self.scratch / "torn.creelbug"
        report.write_text("{")
        for words in ([self.pond(), report], [report]):
            editor = Program(self, self.bin / "creel-editor", *words)
            wait_for(lambda: editor.finds("Pond"), "the project")
            wait_for(lambda: editor.finds("^Creel$"), "the message that the report is damaged")
            editor.stop()

    def test_a_missing_qml_module_is_named_with_its_package(self):
        pack = self.pack()
        for module in ("QtQml/WorkerScript", "QtQuick3D"):
            package = run("dpkg-query", "--search", qt_folder("QT_INSTALL_QML") / module / "qmldir").stdout.split(":")[0]
            self.without("QmlImports", "QT_INSTALL_QML", module)
            words = f"The QML module {module.replace('/', '.')} is missing, or cannot be loaded. Install the package {package}."
            self.assertIn(words, run(self.bin / "creel-player", pack, status=2).stderr)
        editor = Program(self, self.bin / "creel-editor", self.scratch / "pond")
        editor.says(words)
        editor.activate("Pond")

    def test_a_missing_display_or_platform_plugin_is_named(self):
        programs = [(self.bin / "creel-player", self.pack()), (self.bin / "creel-editor",)]
        for words in programs:
            self.assertIn("There is no display", run(*words, env={"DISPLAY": ""}, status=2).stderr)
        self.without("Plugins", "QT_INSTALL_PLUGINS", "platforms/libqxcb.so")
        package = run("dpkg-query", "--search", qt_folder("QT_INSTALL_PLUGINS") / "platforms/libqxcb.so").stdout.split(":")[0]
        for words in programs:
            self.assertRegex(run(*words, status=2).stderr, f'platform plugin "xcb" is missing.*{package}')

    def test_a_missing_sql_driver_is_named(self):
        self.without("Plugins", "QT_INSTALL_PLUGINS", "sqldrivers")
        ran = run(self.bin / "creel-server", self.pack(), "--listen", "127.0.0.1:0", cwd=self.scratch, status=2)
        self.assertIn("Install libqt6sql6-sqlite", ran.stderr)

    def test_missing_3d_support_is_named(self):
        pack = self.pack()
        no_driver = {"LIBGL_DRIVERS_PATH": "/nonexistent", "__GLX_VENDOR_LIBRARY_NAME": "none", "__EGL_VENDOR_LIBRARY_DIRS": "/nonexistent"}
        self.assertIn("libgl1-mesa-dri", run(self.bin / "creel-player", pack, env=no_driver, status=2).stderr)
        editor = Program(self, self.bin / "creel-editor", self.scratch / "pond", env=no_driver)
        editor.says("libgl1-mesa-dri")
        editor.activate("Pond")


if __name__ == "__main__":
    unittest.main()
