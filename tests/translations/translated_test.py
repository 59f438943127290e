"""Every wrapped text is translated into every language."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(__file__).resolve().parents[2]
FILES = sorted((SOURCE / "translations").glob("creel_*.ts"))


def messages_in(text):
    return {(context.findtext("name"), message.findtext("source"), message.findtext("comment")): message.find("translation")
            for context in ElementTree.fromstring(text).iter("context") for message in context.iter("message")}


def kept_parts(text):
    """What the program fills in or reads: placeholders, tags, and a file dialog's patterns."""
    return sorted(re.findall(r"%L?[\dn]|</?[a-z]+\b[^<>]*>|\*\.\w+", text))


def faults_in(text):
    faults = []
    for (context, source, _), translation in messages_in(text).items():
        forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
        if translation.get("type") == "unfinished" or not all(form.strip() for form in forms):
            faults.append(f"{context}: {source!r} is not translated")
        elif any(kept_parts(form) != kept_parts(source) for form in forms):
            faults.append(f"{context}: {source!r} must keep {' '.join(kept_parts(source)) or 'to plain words'}")
    return faults


class TranslatedTest(unittest.TestCase):
    def test_each_file_has_all_of_todays_texts_and_no_others(self):
        self.assertLessEqual({"creel_de", "creel_es", "creel_ja"}, {file.stem for file in FILES})
        with tempfile.TemporaryDirectory() as scratch:
            updated = [Path(shutil.copy(file, scratch)) for file in FILES]
            subprocess.run([SOURCE / "scripts/translations", *updated], check=True, stdout=subprocess.DEVNULL)
            for file, fresh in zip(FILES, updated):
                with self.subTest(file.name):
                    self.assertEqual(faults_in(fresh.read_text()), [], "Run scripts/translations, and fill in what it adds.")
                    self.assertEqual(messages_in(file.read_text()).keys(), messages_in(fresh.read_text()).keys())

    def test_a_noun_that_follows_a_count_has_both_forms(self):
        nouns = "beats|casts|cells|coins|points|records|rows|spots|tries|careers|fields|playtests|catches|slots"
        # These give a limit, a size or a count that is never 1.
        fixed = re.compile(r"limit|at most|more than|×|must be a list|There are %1 block|takes about")
        bare = [source for _, source, _ in messages_in(FILES[0].read_text())
                if re.search(rf"%L?\d (\w+ )?({nouns})\b", source) and not fixed.search(source)]
        self.assertEqual(bare, [], "Write both forms, as in %1 (beat|beats).")

    def test_each_kind_of_fault_is_found(self):
        def faults(translation):
            return faults_in(f"<TS><context><name>A</name><message><source>%1 of %2</source>{translation}</message></context></TS>")

        self.assertEqual(faults("<translation>%2 中 %1</translation>"), [])
        for broken in ["<translation/>", '<translation type="unfinished">%1 von %2</translation>', "<translation>%1 von</translation>"]:
            self.assertEqual(len(faults(broken)), 1, broken)


if __name__ == "__main__":
    unittest.main()
