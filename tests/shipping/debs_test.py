"""Makes the .deb files, and checks what they hold and what they depend on."""

import gzip
import re
import shutil
import unittest

from support import BUILD, DEBS, SOURCE, ScratchTest, deb, files_in, run

PACKAGES = ("creel-dev", "creel-editor", "creel-player", "creel-tools")


def setUpModule():
    shutil.rmtree(DEBS, ignore_errors=True)
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", DEBS)


def names_in(depends):
    return set(re.findall(r"(?:^|[,|] )([a-z0-9][\w.+-]+)", depends))


def pulled_in_by(package):
    """Every package that it needs, directly or not, as far as they are installed here."""
    installed = run("dpkg-query", "--show", "--showformat=${Package} ${Depends}\n").stdout.splitlines()
    depends = {name: names_in(rest) for name, _, rest in (line.partition(" ") for line in installed)}
    depends |= {name: names_in(run("dpkg-deb", "--field", deb(name), "Depends").stdout) for name in PACKAGES}
    found, waiting = set(), {package}
    while waiting:
        found |= waiting
        waiting = {other for name in waiting for other in depends.get(name, ())} - found
    return found


class DebsTest(ScratchTest):
    def test_the_tools_need_no_gui_and_the_rules_no_qt(self):
        def gui(package):
            return {name for name in pulled_in_by(package) if re.match(r"libqt6gui|libx11|libxcb|libgl1|libegl|qml", name)}

        self.assertTrue(gui("creel-player"))
        self.assertEqual(gui("creel-tools"), set())
        self.assertIn("libqt6sql6-sqlite", pulled_in_by("creel-tools"))
        self.assertEqual([name for name in pulled_in_by("creel-dev") if "qt" in name], [])
        self.assertLess({"creel-player", "creel-tools"}, pulled_in_by("creel-editor"))

    def test_the_player_depends_on_every_qml_module_that_it_imports(self):
        imports = {name for file in (SOURCE / "runtime").rglob("*.qml")
                   for name in re.findall(r"(?m)^import (Qt[\w.]+)", file.read_text())}
        self.assertIn("QtQuick3D", imports)
        for module in imports:
            owner = run("dpkg-query", "--search", f"*/qt6/qml/{module.replace('.', '/')}/qmldir").stdout.split(":")[0]
            self.assertIn(owner, pulled_in_by("creel-player"))

    def test_no_file_is_in_two_packages_or_names_the_build_folder(self):
        listed = [line.split()[-1] for name in PACKAGES
                  for line in run("dpkg-deb", "--contents", deb(name)).stdout.splitlines() if not line.endswith("/")]
        self.assertEqual(len(listed), len(set(listed)))
        files = files_in(self.unpack(*PACKAGES))
        self.assertEqual([name for name, data in files.items() if f"{BUILD}/".encode() in data], [])

    def test_cmake_install_puts_a_component_under_a_prefix(self):
        run("cmake", "--install", BUILD, "--component", "tools", "--prefix", self.scratch / "prefix")
        self.assertEqual(files_in(self.scratch / "prefix").keys(), files_in(self.unpack("creel-tools")).keys())
        run(self.scratch / "prefix/bin/creel", "new", self.scratch / "game")

    def test_each_file_type_leads_to_a_program_with_an_icon(self):
        usr = self.unpack("creel-editor", "creel-player")
        run("update-mime-database", usr / "share/mime")
        run("update-desktop-database", usr / "share/applications")
        types = dict(reversed(line.split(":")[1:3]) for line in (usr / "share/mime/globs2").read_text().splitlines() if line[0] != "#")
        for pattern, program in [("*.creelpack", "creel-player"), ("*.creelbug", "creel-editor")]:
            entry = usr / f"share/applications/{program}.desktop"
            self.assertEqual(run("desktop-file-validate", entry).stdout, "")
            self.assertIn(f"{types[pattern]}={entry.name}", (usr / "share/applications/mimeinfo.cache").read_text())
            settings = dict(re.findall(r"(?m)^(\w+)=(\S+)", entry.read_text()))
            self.assertTrue((usr / "bin" / settings["Exec"]).exists())
            self.assertTrue((usr / f"share/icons/hicolor/scalable/apps/{settings['Icon']}.svg").exists())

    def test_each_package_has_its_licences_and_a_changelog(self):
        docs = self.unpack(*PACKAGES) / "share/doc"
        for package in PACKAGES:
            version = run("dpkg-deb", "--field", deb(package), "Version").stdout
            parsed = run("dpkg-parsechangelog", "-l", docs / package / "changelog.gz", "-S", "Version")
            self.assertEqual((parsed.stdout, parsed.stderr), (version, ""))
            self.assertEqual(gzip.decompress((docs / package / "NEWS.gz").read_bytes()), (SOURCE / "CHANGELOG.md").read_bytes())
        for package, words in [("creel-editor", "The Bootstrap Authors"), ("creel-tools", "BSD-3-clause"), ("creel-tools", "Boost.Beast"),
                               ("creel-player", "Qt Quick 3D"), ("creel-dev", "Niels Lohmann")]:
            self.assertIn(words, (docs / package / "copyright").read_text())
        self.assertIn("libwebp", run("dpkg-deb", "--field", deb("creel-tools"), "Depends").stdout)

    def test_appstream_data_is_valid_and_the_manual_says_what_is_in_the_menu(self):
        usr = self.unpack("creel-editor", "creel-player")
        manual = " ".join((SOURCE / "docs/install.md").read_text().split())
        for program, hidden, words in [("editor", False, "The editor is in the desktop's menu"),
                                       ("player", True, "so it is not in the menu")]:
            data = usr / f"share/metainfo/app.creel.{program}.metainfo.xml"
            run("appstreamcli", "validate", "--no-net", data)
            entry = usr / "share/applications" / re.search(r'"desktop-id">([^<]+)', data.read_text())[1]
            self.assertEqual("NoDisplay=true" in entry.read_text(), hidden)
            self.assertIn(words, manual)


if __name__ == "__main__":
    unittest.main()
