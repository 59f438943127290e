"""`creel schema`, judged by python3-jsonschema and compared with `creel check`."""

import json
import re
import unittest

from jsonschema import Draft7Validator
from support import SOURCE, ScratchTest, creel, files_in, read_json, write_json

# A sample of every JSON type, and of every sort of text that a field parses.
SAMPLES = [None, True, 0, 1, 0.5, -7, 1e9, "", "word", "Not An Id", "#12abEF", "#12ab", "gear:rod", "2d6 + 1", "d1000",
           "101d6", "1d1001", "1d6-10001", "0d6", "10000", "2d", [], [1, 2], [0.5, 0.5], [1, 2, 3], ["word"], {},
           {"base": 1, "per_level": 0.5}, {"per_luck": 101}]

# What `check` finds by comparing the rows of a table, or the fields of a target. No schema does that.
ACROSS_VALUES = re.compile("^(The table is empty|Every weight|No row takes|The size .* has no price)|is no share|not be above max"
                           "|but names none")


def branches(schema):
    return schema.get("anyOf", [schema])


def samples_near(schema):
    """Values on both sides of each bound, and every choice."""
    for branch in branches(schema):
        if "minimum" in branch:
            yield from (round(branch[end] + step, 3) for end, step in
                        [("minimum", -1), ("minimum", 0), ("maximum", 0), ("maximum", 1)])
        yield from branch.get("enum", [])
        if "minItems" in branch:
            yield from ([number, number] for number in samples_near(branch["items"]))


def simplest(schema):
    """The least that is valid."""
    schema = branches(schema)[0]
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {key: simplest(schema["properties"][key]) for key in schema.get("required", [])}
    if schema["type"] == "array":
        return [simplest(schema["items"])] * schema.get("minItems", 0)
    return schema.get("minimum", "word")


def variants(schema):
    """Values that each try one thing at one place in the schema, however deep."""
    yield from SAMPLES
    yield from samples_near(schema)
    first = branches(schema)[0]
    if "properties" in first:
        base = simplest(first)
        yield {**base, "no_such_field": 1}
        for key, field in first["properties"].items():
            yield {name: value for name, value in base.items() if name != key}
            yield from ({**base, key: value} for value in variants(field))
    elif first.get("type") == "object":
        yield from ({"w": value} for value in variants(first["additionalProperties"]))
    elif first.get("type") == "array" and "minItems" not in first:
        yield from ([value] for value in variants(first["items"]))


class SchemaTest(ScratchTest):
    def validators(self, *flags):
        creel("schema", "-o", self.scratch / "schemas", *flags)
        schemas = {path.name.removesuffix(".schema.json"): read_json(path) for path in (self.scratch / "schemas").iterdir()}
        for schema in schemas.values():
            Draft7Validator.check_schema(schema)
        return {kind: Draft7Validator(schema) for kind, schema in schemas.items()}

    def test_every_starter_record_passes_as_written_and_with_its_defaults(self):
        validators = self.validators("--strict")
        starter = SOURCE / "content/starter"
        files = list(starter.glob("*/*.json"))
        self.assertGreater(len(files), 100)
        for path in files:
            validators[path.parent.name].validate(read_json(path))
        validators["project"].validate(read_json(starter / "project.json"))
        for kind, validator in validators.items():
            for record in json.loads(creel("show", starter, kind).stdout).values():
                self.assertEqual([*record, "$schema"], list(validator.schema["properties"]))
                validator.validate(record)

    def test_schemas_and_check_agree_on_every_field(self):
        lenient, strict = self.validators(), self.validators("--strict")
        project = self.scratch / "project"
        creel("new", project, "--empty")
        records = {}
        # A project has only one project.json. A spot has the same rules.
        for kind in lenient.keys() - {"project"}:
            for number, record in enumerate(variants(lenient[kind].schema)):
                records[f"{kind}/r{number}"] = record
                write_json(project / f"{kind}/r{number}.json", record)
        findings = {name: [] for name in records}
        for finding in json.loads(creel("check", project, "--quick", "--json", status=1).stdout)["findings"]:
            if finding["code"] in ("bad-value", "unknown-field"):
                findings[finding["record"]].append(finding)

        differences, refused = [], 0
        for name, record in records.items():
            kind = name.split("/")[0]
            codes = {finding["code"] for finding in findings[name] if not ACROSS_VALUES.search(finding["message"])}
            is_valid = lenient[kind].is_valid(record)
            refused += not is_valid
            if is_valid == ("bad-value" in codes) or (is_valid and strict[kind].is_valid(record) == bool(codes)):
                differences.append((kind, record, is_valid, [finding["message"] for finding in findings[name]]))
        self.assertEqual(len(differences), 0, "\n".join(map(str, differences[:20])))
        self.assertGreater(min(refused, len(records) - refused), 1000)

    def test_a_broken_project_file_fails_both(self):
        validator = self.validators()["project"]
        for record in ({}, {"format": 0}, {"format": 1, "name": 3}, {"format": 1, "start": {"money": -1}}):
            write_json(self.scratch / "project/project.json", record)
            self.assertFalse(validator.is_valid(record))
            self.assertIn("[bad-value]", creel("check", self.scratch / "project", status=1).stdout)

    def test_other_files_stay_and_a_failure_changes_nothing(self):
        folder = self.scratch / "schemas"
        write_json(folder / "own.json", 1)
        write_json(folder / "bosses.schema.json", "earlier")
        write_json(folder / "spots.schema.json/in_the_way.json", 2)
        before = files_in(folder)
        self.assertIn("spots.schema.json", creel("schema", "-o", folder, "--force", status=2).stderr)
        self.assertEqual(files_in(folder), before)
        (folder / "spots.schema.json").rename(folder / "aside")
        files = json.loads(creel("schema", "-o", folder, "--force", "--json").stdout)["files"]
        self.assertEqual(len(files_in(folder)), len(files) + 2)
        self.assertEqual(read_json(folder / "own.json"), 1)

    def test_an_edited_schema_is_replaced_only_by_force(self):
        folder = self.scratch / "schemas"
        path = folder / "fish.schema.json"
        creel("schema", "-o", folder, "--strict")
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        creel("schema", "-o", folder)
        written = path.read_text()
        for edited in (written.replace('"minimum": 0', '"minimum": 1', 1), "// Ours\n" + written):
            path.write_text(edited)
            self.assertIn("--force", creel("schema", "-o", folder, status=2).stderr)
            self.assertEqual(path.read_text(), edited)
        creel("schema", "-o", folder, "--force")
        self.assertEqual(path.read_text(), written)


if __name__ == "__main__":
    unittest.main()
