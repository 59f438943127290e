"""`creel export-game`. installed_test.py plays what it makes."""

import json
import os
import shutil
import unittest

from support import BUILD, ScratchTest, creel, files_in, run, write_json

PLAYER = BUILD / "bin/creel-player"


class ExportGameTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.project = self.pond()
        self.game = self.scratch / "dist/game"

    def export(self, *flags, **options):
        return creel("export-game", self.project, "-o", self.game, *flags, **options)

    def test_the_folder_has_the_player_the_pack_and_what_they_need(self):
        answer = json.loads(self.export("--set-version", "2.5", "--json").stdout)
        creel("export", self.project, "-o", self.scratch / "alone.creelpack", "--set-version", "2.5")
        files = files_in(self.game)
        readme = files.pop("README.txt").decode()
        self.assertTrue(files == {"creel-player": PLAYER.read_bytes(),
                                  "game.creelpack": (self.scratch / "alone.creelpack").read_bytes()})
        self.assertIn("creel-player", run(self.game / "creel-player", "--version").stdout)
        for words in ("Pond 2.5", answer["hash"], os.uname().machine, "libqt6quick3d", "libwebp", "qml6-module-qtquick ", "GPL"):
            self.assertIn(words, readme)

    def test_exporting_again_keeps_the_studios_own_files(self):
        self.export()
        (self.game / "LICENCE").write_text("ours")
        self.export("--set-version", "2")
        self.assertEqual(sorted(os.listdir(self.game)), ["LICENCE", "README.txt", "creel-player", "game.creelpack"])
        self.assertEqual(json.loads(creel("verify", self.game / "game.creelpack", "--json").stdout)["version"], "2")
        (self.game / "README.txt").write_text("ours too")
        self.assertIn("README.txt is in the way", self.export(status=2).stderr)
        self.assertEqual((self.game / "README.txt").read_text(), "ours too")

    def test_bad_content_writes_nothing(self):
        write_json(self.project / "fish/perch.json", {"wieght": 1})
        self.assertIn("[unknown-field]", self.export("--strict", status=1).stderr)
        self.assertEqual(os.listdir(self.scratch), ["pond"])

    def test_the_player_is_beside_creel_or_on_the_path_or_named(self):
        alone = shutil.copy(BUILD / "bin/creel", self.scratch)
        words = (alone, "export-game", self.project, "-o", self.game)
        self.assertIn("Install the package creel-player", run(*words, env={"PATH": ""}, status=2).stderr)
        run(*words, env={"PATH": str(PLAYER.parent)})
        run(*words, "--player", PLAYER, env={"PATH": ""})

    def test_only_a_player_that_is_new_enough_is_taken(self):
        older = self.scratch / "older"
        version = creel("--version").stdout.split()[1]
        older.write_bytes(PLAYER.read_bytes().replace(f"creel-player|{version}|".encode(), b"creel-player|0.0.1|"))
        for player, cause in [(older, "is version 0.0.1"), (BUILD / "bin/creel", "is not Creel's player"),
                              (self.scratch / "none", "No such file"), (self.scratch, "Is a directory")]:
            self.assertIn(cause, self.export("--player", player, status=2).stderr)
        self.assertFalse(self.game.parent.exists())

    def test_a_failure_at_any_write_leaves_the_earlier_game_or_none(self):
        def faulty(fault, version):
            disk = {"LD_PRELOAD": str(BUILD / "tests/libfaulty_disk.so"), "CREEL_FAULT": fault}
            return self.export("--set-version", version, env=disk, status=None)

        for has_earlier in (False, True):
            def reset():
                shutil.rmtree(self.game.parent, ignore_errors=True)
                if has_earlier:
                    faulty("0f", "1")
                return files_in(self.game)

            reset()
            steps = faulty("0f", "2").stderr.count("disk:")
            new = files_in(self.game)
            failures = 0
            for step in range(1, steps + 1):
                earlier = reset()
                status = faulty(f"{step}f", "2").returncode
                failures += status == 2
                left = {name: data for name, data in files_in(self.game).items() if not name.startswith(".")}
                self.assertTrue(left == {0: new, 2: earlier}[status], f"step {step}")
            self.assertGreater(failures, 8)


if __name__ == "__main__":
    unittest.main()
