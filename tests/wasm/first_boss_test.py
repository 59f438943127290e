"""A career is played through the session alone, by a program that links no Qt."""

import unittest

from support import BUILD, SOURCE, ScratchTest, creel, run

PROGRAM = BUILD / "tests/wasm/first-boss"


class FirstBossTest(ScratchTest):
    def test_a_new_career_reaches_its_first_boss(self):
        creel("export", SOURCE / "content/starter", "-o", self.scratch / "game.creelpack")
        self.assertIn("Boss caught", run(PROGRAM, self.scratch / "game.creelpack").stdout)

    def test_it_links_no_qt(self):
        libraries = run("ldd", PROGRAM).stdout
        self.assertIn("libc.so", libraries)
        self.assertNotIn("Qt", libraries)


if __name__ == "__main__":
    unittest.main()
