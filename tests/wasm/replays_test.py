"""Each program prints the same as WebAssembly as it does natively."""

import hashlib
import io
import shutil
import unittest
import zipfile

from support import BUILD, SOURCE, ScratchTest, creel, read_json, run, write_json

NODE = ["node", "--no-warnings", "--experimental-wasi-unstable-preview1", SOURCE / "tests/wasm/run_wasi.cjs"]
STARTER = SOURCE / "content/starter"
FROZEN = SOURCE / "tests/frozen/format_1"


class Unseekable(io.BytesIO):
    """zipfile then writes each entry's sizes after its bytes."""

    def seek(self, *_):
        raise OSError


class ReplaysTest(ScratchTest):
    def played(self, *files, status=0, name="replay-pack"):
        programs = [BUILD / "tests/wasm" / name], [*NODE, BUILD / f"wasm/tests/wasm/{name}.wasm"]
        native, wasm = (run(*program, *files, cwd=self.scratch, status=status).stdout for program in programs)
        self.assertEqual(wasm, native)
        return wasm

    def starter(self):
        creel("export", STARTER, "-o", self.scratch / "game.creelpack")
        shutil.copytree(STARTER / "playtests", self.scratch, dirs_exist_ok=True)
        return sorted(file.name for file in (STARTER / "playtests").glob("*.json"))

    def frozen(self):
        shutil.copytree(FROZEN, self.scratch, dirs_exist_ok=True)

    def test_the_starters_playtests_and_walkthrough_give_the_same_checksums(self):
        playtests = self.starter()
        creel("walkthrough", STARTER, "-o", self.scratch / "walkthrough.json")
        printed = self.played("game.creelpack", *playtests, "walkthrough.json")
        self.assertIn(hashlib.sha256((self.scratch / "game.creelpack").read_bytes()).hexdigest(), printed)
        self.assertRegex(printed, r"\nboss \w+: \d{4,} states")
        self.assertGreater(len(playtests), 3)
        self.assertEqual(printed.count("\nplaytest "), len(playtests))
        self.assertRegex(printed, r"\nwalkthrough [0-9a-f]{64}\n\d{3,} inputs reach \d{2,} goals")

        changed = read_json(self.scratch / playtests[0])
        changed["checksums"][-1] = "00000000"
        write_json(self.scratch / playtests[0], changed)
        self.assertIn("[replay-checksum]", self.played("game.creelpack", playtests[0], status=1))

    def test_a_session_shows_and_saves_the_same_at_the_first_boss(self):
        self.starter()
        self.assertIn("Boss caught", self.played("game.creelpack", name="first-boss"))

    def test_what_users_stored_opens(self):
        self.frozen()
        for pack in FROZEN.glob("*.creelpack"):
            self.assertRegex(self.played(pack.name), "^pack ")
        self.assertRegex(self.played("dressed.creelpack", "dressed.creelbug"), r"model \S+ [1-9]\d* triangles")
        printed = self.played("career.creelpack", "career.creelsave", "in_a_cast.creelsave", "report.creelbug")
        self.assertEqual(printed.count("\nsave "), 2)

    def test_a_pack_that_was_zipped_again_opens_and_a_changed_one_does_not(self):
        self.frozen()
        expected = self.played("dressed.creelpack")
        for output, is_zip64 in ((io.BytesIO(), False), (io.BytesIO(), True), (Unseekable(), False)):
            with zipfile.ZipFile(FROZEN / "dressed.creelpack") as old, zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as new:
                new.comment = b"For the shop"
                for name in reversed(old.namelist()):
                    with new.open(name, "w", force_zip64=is_zip64) as entry:
                        entry.write(old.read(name))
            (self.scratch / "again.creelpack").write_bytes(output.getvalue())
            self.assertEqual(self.played("again.creelpack"), expected)

        (self.scratch / "changed.creelpack").write_bytes((FROZEN / "game.creelpack").read_bytes().replace(b"points", b"prints"))
        self.assertIn("[bad-pack]", self.played("changed.creelpack", status=1))


if __name__ == "__main__":
    unittest.main()
