"""examples/pipeline."""

import json
import os
import unittest

from support import BUILD, SOURCE, ScratchTest, creel, read_json, run, write_json


class PipelineTest(ScratchTest):
    def build(self, project, version, *released, status=0):
        out = self.scratch / version
        run(SOURCE / "examples/pipeline/build-content", project, out, version, *released, status=status,
            env={"PATH": f"{BUILD / 'bin'}:{os.environ['PATH']}"})
        return out

    def test_the_starter_goes_through(self):
        creel("new", self.scratch / "game")
        out = self.build(self.scratch / "game", "1.1")
        self.assertEqual(sorted(os.listdir(out)), ["findings.sarif", "game.creelpack", "playtests.xml"])
        self.assertEqual(json.loads(creel("verify", out / "game.creelpack", "--json").stdout)["version"], "1.1")

    def test_a_change_is_described_and_a_fault_ships_nothing(self):
        project = self.pond()
        released = self.build(project, "1") / "game.creelpack"
        write_json(project / "fish/perch.json", {"points": 9})
        self.assertIn("perch", (self.build(project, "2", released) / "changes.md").read_text().lower())
        write_json(project / "fish/perch.json", {"points": "many"})
        out = self.build(project, "3", released, status=1)
        self.assertEqual(os.listdir(out), ["findings.sarif"])
        self.assertEqual(read_json(out / "findings.sarif")["runs"][0]["results"][0]["ruleId"], "bad-value")


if __name__ == "__main__":
    unittest.main()
