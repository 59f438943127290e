"""examples/engine against the unpacked creel-dev, and creel_export_pack."""

import json
import os
import shutil
import unittest

from support import SOURCE, ScratchTest, creel, run, write_json


class FindPackageTest(ScratchTest):
    def configure(self, usr, *settings, status=0):
        self.build = self.scratch / "build"
        return run("cmake", "-S", self.scratch / "my engine", "-B", self.build, "-G", "Ninja",
                   f"-DCMAKE_PREFIX_PATH={usr}", *self.compiler_cache(), *settings, status=status)

    def own_project(self, commands):
        (self.scratch / "my engine").mkdir(exist_ok=True)
        (self.scratch / "my engine/CMakeLists.txt").write_text(f"cmake_minimum_required(VERSION 3.25)\nproject(Own CXX)\n{commands}\n")

    def test_an_engine_reads_a_pack_that_its_build_keeps_current(self):
        shutil.copytree(SOURCE / "examples/engine", self.scratch / "my engine")
        pond = self.scratch / "my engine/pond"
        self.configure(self.unpack("creel-dev", "creel-tools"))

        def exports(status=0):
            return "Exporting" in run("cmake", "--build", self.build, status=status).stdout

        def packed_fish():
            return {name: fish["points"] for name, fish in json.loads(creel("show", self.build / "game.creelpack", "fish").stdout).items()}

        self.assertTrue(exports())
        played = run(self.build / "read-pack", cwd=self.build).stdout
        self.assertRegex(played, r"^Pond: [1-9]\d* fish, [1-9]\d* points")
        self.assertEqual(run(self.build / "rules-only").stdout, played)
        self.assertNotIn("Qt", run("ldd", self.build / "rules-only").stdout)
        self.assertFalse(exports())

        write_json(pond / "fish/perch.json", {"points": 6})
        self.assertTrue(exports())
        self.assertEqual(packed_fish(), {"perch": 6})
        write_json(pond / "baits/worm.json", {"type": "meat"})
        os.utime(pond / "baits/worm.json", (1, 1))
        self.assertTrue(exports())
        self.assertIn("worm", creel("show", self.build / "game.creelpack", "baits").stdout)
        (pond / "baits/worm.json").unlink()
        self.assertTrue(exports())
        self.assertNotIn("worm", creel("show", self.build / "game.creelpack", "baits").stdout)
        write_json(pond / "fish/perch.json", {"points": 7, "wieght": 1})
        for _ in range(2):
            self.assertTrue(exports(status=1))
        self.assertEqual(packed_fish(), {"perch": 6})

    def test_without_qt_the_rules_are_found_and_packs_say_what_they_need(self):
        usr = self.unpack("creel-dev")
        self.own_project("find_package(Creel REQUIRED COMPONENTS core analysis)")
        self.configure(usr, "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON")
        self.own_project("find_package(Creel REQUIRED COMPONENTS pipeline)")
        self.assertIn("qt6-base-dev", self.configure(usr, status=1).stderr)
        self.own_project("find_package(Creel REQUIRED)\ncreel_export_pack(pack PROJECT . OUTPUT a.creelpack)")
        self.assertIn("creel-tools", self.configure(usr, status=1).stderr)

    def test_every_header_compiles_beside_qts_keywords(self):
        usr = self.unpack("creel-dev")
        self.own_project("find_package(Creel REQUIRED)\nadd_library(all_headers OBJECT all.cpp)\n"
                         "target_link_libraries(all_headers Creel::pipeline)")
        headers = sorted(path.relative_to(usr / "include/creel") for path in (usr / "include/creel").rglob("*.h"))
        (self.scratch / "my engine/all.cpp").write_text("".join(f"#include <{name}>\n" for name in ["QObject", *headers]))
        self.configure(usr)
        run("cmake", "--build", self.build)


if __name__ == "__main__":
    unittest.main()
