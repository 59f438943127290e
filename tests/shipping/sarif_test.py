"""`creel check --sarif`, judged by the SARIF 2.1.0 schema."""

import json
import re
import unittest
from pathlib import Path
from urllib.parse import unquote, urljoin, urlparse

from jsonschema import Draft7Validator
from support import SOURCE, ScratchTest, creel, read_json, run, write_json

SARIF = Draft7Validator(read_json(Path(run(SOURCE / "scripts/sarif-schema").stdout.strip())))


def place(result):
    return result["locations"][0]["physicalLocation"]


def file_of(log, result):
    artifact = place(result)["artifactLocation"]
    uri = urljoin(log["originalUriBaseIds"][artifact["uriBaseId"]]["uri"], artifact["uri"])
    return Path(unquote(urlparse(uri).path))


class SarifTest(ScratchTest):
    def check(self, project, status, cwd=None):
        """The log's one run, and the same findings from --json."""
        file = self.scratch / "reports/check.sarif"
        ran = creel("check", project, "--sarif", file, "--json", status=status, cwd=cwd or self.scratch)
        log = read_json(file)
        SARIF.validate(log)
        return log["runs"][0], json.loads(ran.stdout)["findings"]

    def test_a_clean_project_gives_an_empty_log_and_the_validator_can_fail(self):
        log, _ = self.check(self.pond(), 0)
        self.assertEqual(log["results"], [])
        log["results"] = [{"message": {"text": "x"}, "level": "fatal"}]
        self.assertFalse(SARIF.is_valid({"version": "2.1.0", "runs": [log]}))

    def test_each_finding_is_a_result_at_its_file_and_line(self):
        project = self.pond("my pond #1")
        write_json(project / "fish/perch.json", {"points": 5, "look": {"glow": 2}, "wieght": 1})
        write_json(project / "fish/Größe 100%.json", {})
        write_json(project / "fish/sketch.json", {"draft": True, "rarity": -1})
        (project / "Fish").mkdir()
        for named, cwd in [(project.name, None), (project / "project.json", None), (project, SOURCE), (".", project)]:
            log, findings = self.check(named, 1, cwd)
            self.assertLessEqual({"error", "warning"}, {finding["severity"] for finding in findings})
            self.assertTrue(any(finding["draft"] for finding in findings))
            self.assertIn(0, [finding["line"] for finding in findings])
            for rule in log["tool"]["driver"]["rules"]:
                self.assertTrue(all(rule[key]["text"] for key in ("shortDescription", "fullDescription", "help")))
            self.assertEqual(
                [(result["ruleId"], log["tool"]["driver"]["rules"][result["ruleIndex"]]["id"], result["level"],
                  result["message"]["text"], file_of(log, result), place(result)["region"]["startLine"])
                 for result in log["results"]],
                [(finding["code"], finding["code"], finding["severity"], finding["message"], project / finding["file"],
                  max(1, finding["line"])) for finding in findings if not finding["draft"]])
        uris = {place(result)["artifactLocation"]["uri"] for result in self.check(project, 1)[0]["results"]}
        self.assertIn("my%20pond%20%231/fish/Gr%C3%B6%C3%9Fe%20100%25.json", uris)

    def test_what_cannot_be_opened_is_a_result_too(self):
        (self.scratch / "torn.creelpack").write_text("PK")
        write_json(self.scratch / "later/project.json", {"format": 99})
        for named, code, file in [("torn.creelpack", "bad-pack", "torn.creelpack"), ("later", "newer-format", "later/project.json")]:
            log, _ = self.check(named, 1)
            self.assertEqual([(result["ruleId"], file_of(log, result)) for result in log["results"]],
                             [(code, self.scratch / file)])

    def test_a_users_text_is_no_link_and_no_placeholder(self):
        project = self.pond()
        write_json(project / "fish/perch.json", {"[here](x){0}": 1})
        self.assertIn("[here] (x){{0}}", self.check(project, 0)[0]["results"][0]["message"]["text"])

    def test_the_manual_and_the_table_of_codes_agree(self):
        header = (SOURCE / "content/model/findings/finding_codes.h").read_text()
        table = re.findall(r'FindingCode (\w+)\{\s*"([a-z-]+)",\s*Severity::(\w+)', header)
        documented = {(code, severity) for page in (SOURCE / "docs").glob("*.md")
                      for cell, severity in re.findall(r"(?m)^\| (`[^|]+`) \| (error|warning|note)\b", page.read_text())
                      for code in re.findall(r"`([a-z-]+)`", cell)}
        self.assertGreater(len(table), 50)
        self.assertEqual([name for name, code, _ in table if name != code.replace("-", "_")], [])
        self.assertEqual({code for code, _ in documented}, {code for _, code, _ in table})
        self.assertEqual({(code, severity) for _, code, severity in table} - documented, set())

    def test_a_log_that_cannot_be_written_is_2(self):
        self.assertIn(str(self.scratch), creel("check", self.pond(), "--sarif", self.scratch, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
