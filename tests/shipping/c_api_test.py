"""libcreel of the unpacked creel-dev, through the programs in examples/c_api."""

import ctypes
import json
import re
import sys
import unittest

from support import SOURCE, ScratchTest, creel, run, write_json

EXAMPLES = SOURCE / "examples/c_api"
sys.path.append(str(EXAMPLES))
from cast import Game, play  # noqa: E402


class CApiTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.usr = self.unpack("creel-dev")
        (self.library,) = self.usr.rglob("libcreel.so.0")
        self.project, self.pack = self.pond(), self.scratch / "pond.creelpack"
        creel("export", self.project, "-o", self.pack)

    def game(self, **options):
        game = Game(str(self.library), seed=1, **options)
        self.addCleanup(game.close)
        return game

    def test_both_examples_play_a_cast_to_the_same_score(self):
        (self.scratch / "CMakeLists.txt").write_text(
            f'cmake_minimum_required(VERSION 3.25)\nproject(Own C CXX)\nfind_package(Creel REQUIRED COMPONENTS api)\n'
            f'add_executable(cast "{EXAMPLES}/cast.c")\ntarget_link_libraries(cast Creel::api)\n')
        run("cmake", "-S", self.scratch, "-B", self.scratch / "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={self.usr}",
            "-DCMAKE_C_FLAGS=-std=c99 -Wall -Wextra -Wpedantic -Werror")
        run("cmake", "--build", self.scratch / "build")
        for pack in (self.pack, SOURCE / "tests/frozen/rules_2/career.creelpack"):
            in_c = run(self.scratch / "build/cast", pack).stdout
            self.assertRegex(in_c, r"^The scene has \d{3,} triangles.\nThe cast scored \d+.\n$")
            in_python = run(sys.executable, "-B", EXAMPLES / "cast.py", pack, self.library).stdout
            self.assertEqual(in_python.splitlines()[0], in_c.splitlines()[1])
            self.assertIn("New cast", in_python)
        self.assertIn("cannot be opened", run(self.scratch / "build/cast", self.project / "project.json", status=1).stderr)

    def test_the_library_shows_what_the_header_declares_and_needs_no_qt(self):
        declared = set(re.findall(r"\b(creel_\w+)\(", (self.usr / "include/creel.h").read_text()))
        shown = {line.split()[-1] for line in run("nm", "--dynamic", "--defined-only", self.library).stdout.splitlines()}
        self.assertEqual(shown, declared)
        self.assertNotIn("Qt", run("ldd", self.library).stdout)
        manual = (SOURCE / "docs/c-api.md").read_text()
        self.assertEqual([name for name in declared if name not in manual], [])

    def test_bad_input_is_refused_with_its_cause_and_play_goes_on(self):
        game = self.game(language="de-DE")
        self.assertFalse(game.command(type="key", name="Z"))
        game.advance(1)
        self.assertTrue(list(game.elements()))
        game.load(self.pack.read_bytes())
        for pack in (b"", b"PK", self.pack.read_bytes().replace(b"points", b"prints")):
            with self.assertRaisesRegex(ValueError, "geöffnet"):
                game.load(pack)
        with self.assertRaisesRegex(ValueError, "jump"):
            game.command(type="jump")
        for text in (None, b"", b"[", b"[]", b'{"type": 3}', b'{"type": "key", "name": "\xff"}'):
            self.assertEqual(game.creel.creel_command(game.handle, text), -1, text)
        for size in (0, -5, 1e300, "wide", None):
            game.command(type="resize", width=size, height=size)
            game.command(type="point", x=size, y=size)
            game.creel.creel_scene(game.handle)
            self.assertTrue(list(game.elements()))
        for seconds in (float("nan"), -1, float("inf")):
            game.advance(seconds)
        self.assertFalse(game.command(type="reply", id=1, status=200))
        self.assertIsNone(game.creel.creel_create(b"[]", None))
        self.assertEqual(game.creel.creel_load(None, None, 0), -1)
        self.assertGreater(play(game)["score"], 0)

    def test_an_engine_reads_the_custom_fields_of_records(self):
        settings = json.loads((self.project / "project.json").read_text())
        write_json(self.project / "project.json", {**settings, "custom_fields": {"fish": [
            {"key": "latin_name", "type": "text"}, {"key": "edible", "type": "yes_no"}]}})
        write_json(self.project / "fish/perch.json", {"custom": {"latin_name": "Perca"}, "note": "Secret"})
        creel("export", self.project, "-o", self.pack)
        game = self.game()
        records = game.creel.creel_records
        records.argtypes, records.restype = [ctypes.c_void_p, ctypes.c_char_p], ctypes.c_char_p
        self.assertIsNone(records(game.handle, b"fish"))
        game.load(self.pack.read_bytes())
        perch = json.loads(records(game.handle, b"fish"))["perch"]
        self.assertEqual((perch["custom"], perch["note"]), ({"latin_name": "Perca", "edible": False}, ""))
        self.assertIsNone(records(game.handle, b"cats"))

    def test_a_later_pack_is_taken_in_the_middle_of_a_cast(self):
        plain, edited = self.game(), self.game(is_live=True)
        for game in (plain, edited):
            game.load(self.pack.read_bytes())
        edited.command(type="live_link", trouble="")
        edited.command(type="key", name="Space")
        edited.advance(0.1)
        write_json(self.project / "fish/perch.json", {"points": 50})
        creel("export", self.project, "-o", self.pack)
        edited.load(self.pack.read_bytes())
        self.assertIn("Edited: Perch", [element.get("words") for element in edited.elements()])
        before, after = play(plain), play(edited)
        self.assertEqual(after["landed"], before["landed"])
        self.assertAlmostEqual(after["score"] / before["score"], 10, delta=0.5)


if __name__ == "__main__":
    unittest.main()
