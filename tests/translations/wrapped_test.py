"""Every text of the editor and the player is wrapped for translation."""

import unittest
from pathlib import Path

from unwrapped import unwrapped_texts

SOURCE = Path(__file__).resolve().parents[2]
# The layers under these speak through `Message`, which the compiler lets take only a `phrase()`.
WITH_WINDOWS = ("app/editor", "app/player", "editor", "runtime/api", "runtime/leaderboard/client", "runtime/live",
                "runtime/player", "runtime/session", "runtime/words")


class WrappedTest(unittest.TestCase):
    def test_no_text_is_left_unwrapped(self):
        files = [file for folder in WITH_WINDOWS for file in (SOURCE / folder).rglob("*") if file.suffix in (".cpp", ".h", ".qml")]
        self.assertGreater(len(files), 100)
        found = [f"{file.relative_to(SOURCE)}:{line}: {text}" for file in files for line, text in unwrapped_texts(file.read_text())]
        self.assertFalse(found, "\nWrap these in tr(), qsTr() or phrase(). See docs/languages.md.\n" + "\n".join(found))

    def test_a_bare_text_is_found(self):
        for line in ['new QLabel("Depth");', 'box->setSuffix(" ft");', 'return QStringLiteral("%1 fish left").arg(n);',
                     'add_command(menu, "plus-lg", "&New");', 'tr("Hit %1").arg("the bottom")', 'Text { text: "points" }',
                     'name: `Level ${level}`', "if (c == '\"') { say(\"No bite.\"); }", 'label->setText("<b>won</b>");']:
            with self.subTest(line):
                self.assertEqual([number for number, _ in unwrapped_texts("// A comment.\n" + line)], [2])

    def test_wrapped_texts_and_names_pass(self):
        for line in ['new QLabel(tr("Depth"));', 'Text { text: qsTr("Cast again") }', 'translate("Player", "No pack.")',
                     'setObjectName("depth_page");', 'icon("plus-lg")', 'QKeySequence("Ctrl+Shift+E")', '#include "Odd Name.h"',
                     '// Says "Hello there".', 'setText(QStringLiteral("<b>%1</b>"))', "auto n = 1'000; tr(\"It's so\");"]:
            with self.subTest(line):
                self.assertEqual(unwrapped_texts(line), [])

    def test_an_excuse_ends_at_a_blank_line(self):
        self.assertEqual(unwrapped_texts('// Not translated: a protocol.\nsend("Hello");\n\nshow("Bye");'), [(4, '"Bye"')])


if __name__ == "__main__":
    unittest.main()
