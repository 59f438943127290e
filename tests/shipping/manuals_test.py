"""The packages' man pages and completion, in man and the shells themselves, against each program's --help."""

import os
import pty
import re
import select
import subprocess
import unittest

from support import ScratchTest, run

PROGRAMS = ("creel", "creel-editor", "creel-player", "creel-server")


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


class ManualsTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.usr = self.unpack("creel-editor", "creel-player", "creel-tools")

    def help_of(self, program, *command):
        return run(self.usr / "bin" / program, *command, "--help", env={"DISPLAY": "", "LC_ALL": "C.UTF-8"}).stdout

    def calls(self):
        """Each program and command, with the flags that its help declares."""
        commands = re.findall(r"(?m)^  ([a-z][a-z-]+) ", self.help_of("creel"))
        self.assertIn("export-game", commands)
        for call in [[program] for program in PROGRAMS] + [["creel", command] for command in commands]:
            yield call, flags_in(" ".join(re.findall(r"(?m)^ {2,10}(?:-\w, *)?--\S+", self.help_of(*call))))

    def bash(self, *words):
        script = 'source "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); compopt() { echo FILES; }; ' \
                 '"$(complete -p "$1" | cut -d" " -f3)" "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"'
        return run("bash", "-c", script, self.usr / "share/bash-completion/completions" / words[0], *words).stdout.split()

    def fish(self, *words):
        file = self.usr / f"share/fish/vendor_completions.d/{words[0]}.fish"
        ran = run("fish", "--no-config", "-c", f"source {file}; complete -C '{' '.join(words)}'", env={"HOME": str(self.scratch)})
        return [line.split("\t")[0] for line in ran.stdout.splitlines()]

    def test_every_flag_is_in_its_man_page_and_is_completed(self):
        for call, flags in self.calls():
            with self.subTest(call):
                self.assertIn("--help", flags)
                page = run("man", "--warnings", "-l", self.usr / f"share/man/man1/{'-'.join(call)}.1.gz", env={"LC_ALL": "C.UTF-8"})
                self.assertEqual(page.stderr, "")
                self.assertEqual(flags_in(page.stdout), flags)
                self.assertEqual(set(self.bash(*call, "--")), flags)
                self.assertEqual(set(self.fish(*call, "--")), flags)

    def test_commands_kinds_and_files_are_completed_where_they_belong(self):
        self.assertEqual(self.bash("creel", "ch"), ["check"])
        self.assertEqual(self.bash("creel", "export-table", "-o", "a.csv", "game", "fi"), ["fish"])
        self.assertEqual(self.bash("creel", "export-table", "fi"), ["FILES"])
        self.assertEqual(self.bash("creel", "check", "--sarif", ""), ["FILES"])
        self.assertEqual(self.bash("creel", "simulate", "--runs", ""), [])
        self.assertEqual(self.fish("creel", "sche"), ["schema"])

    def test_zsh_completes_at_its_prompt(self):
        (self.scratch / ".zshrc").write_text(f"fpath+=({self.usr}/share/zsh/vendor-completions); autoload compinit; compinit -u -D")
        keyboard, terminal = pty.openpty()
        shell = subprocess.Popen(["zsh", "-di"], stdin=terminal, stdout=terminal, stderr=terminal, start_new_session=True,
                                 cwd=self.scratch, env={**os.environ, "ZDOTDIR": str(self.scratch), "TERM": "dumb"})
        self.addCleanup(shell.wait)
        self.addCleanup(shell.kill)
        for typed, wanted in [("", "zle is ready"), ("creel sche\t", "schema"), ("creel check --sar\t", "--sarif"),
                              ("creel show game bait_t\t", "bait_tables"), ("creel-server --trust\t", "--trusted-proxy")]:
            os.write(keyboard, f"\x15{typed}".encode() if typed else b"echo zle is r''eady\n")
            shown = b""
            while wanted.encode() not in shown:
                self.assertTrue(select.select([keyboard], [], [], 30)[0], f"{wanted} is not in {shown}")
                shown += os.read(keyboard, 4096)


if __name__ == "__main__":
    unittest.main()
