"""What `creel export-web` writes, and what `creel-server --web` serves of it. tests/web plays it."""

import http.client
import json
import os
import socket
import subprocess
import time
import unittest
import zipfile
import zlib

from support import BUILD, SOURCE, ScratchTest, creel, files_in, run, write_json


class ExportWebTest(ScratchTest):
    def setUp(self):
        super().setUp()
        self.project, self.site = self.pond(), self.scratch / "site"

    def export(self, output, *flags, status=0):
        return creel("export-web", self.project, "-o", output, *flags, status=status)

    def serve(self, *words):
        server = subprocess.Popen([BUILD / "bin/creel-server", "--listen", "127.0.0.1:0", *words],
                                  cwd=self.scratch, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        for step in (server.stdout.close, server.wait, server.kill):
            self.addCleanup(step)
        self.port = int(server.stdout.readline().rsplit(":", 1)[1])

    def get(self, path, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        self.addCleanup(connection.close)
        connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        answer = connection.getresponse()
        return answer, answer.read()

    def test_an_installed_creel_exports_the_same_bytes_and_the_usual_pack(self):
        printed = json.loads(self.export(self.site, "--json", "--set-version", "2").stdout)
        usr = self.unpack("creel-tools")
        run(usr / "bin/creel", "export-web", self.project, "-o", "game.ZIP", "--set-version", "2", cwd=self.scratch)
        with zipfile.ZipFile(self.scratch / "game.ZIP") as archive:
            self.assertTrue({name: archive.read(name) for name in archive.namelist()} == files_in(self.site))
        packed = json.loads(creel("export", self.project, "-o", self.scratch / "own.creelpack", "--set-version", "2", "--json").stdout)
        self.assertEqual((printed["hash"], printed["file"]), (packed["hash"], f"{self.site}/index.html"))
        self.assertEqual((self.site / "game.creelpack").read_bytes(), (self.scratch / "own.creelpack").read_bytes())
        self.assertIn("three.js authors", (self.site / "licences.txt").read_text().lower())
        self.assertEqual([name for name, data in files_in(self.site).items() if bytes(SOURCE) in data], [])

        (usr / "share/creel/web/creel.wasm").unlink()
        self.assertIn("creel.wasm", run(usr / "bin/creel", "export-web", self.project, "-o", self.site, status=2).stderr)

    def test_what_stops_an_export_stops_this_one(self):
        self.export(self.site)
        before = files_in(self.scratch / "site")
        write_json(self.project / "fish/perch.json", {"points": 6, "wieght": 1})
        self.assertIn("wieght", self.export(self.site, "--strict", status=1).stderr)
        write_json(self.project / "fish/perch.json", {"points": -6})
        for output in (self.site, self.scratch / "a.zip", self.scratch / "a.html"):
            self.assertIn("fish/perch.json", self.export(output, status=1).stderr)
        self.assertTrue(files_in(self.site) == before)
        self.assertEqual(sorted(os.listdir(self.scratch)), ["pond", "site"])

    def test_it_replaces_its_own_files_and_no_others(self):
        self.site.mkdir()
        (self.site / "privacy.html").write_text("Ours")
        for points in (6, 7):
            write_json(self.project / "fish/perch.json", {"points": points, "look": {"shape": "round"} if points > 6 else {}})
            for name in ("site", "a.zip", "a.html"):
                self.export(self.scratch / name)
        for name in ("index.html", "worker.js"):
            (self.site / name).write_bytes((self.site / name).read_bytes().replace(b"\n", b"\r\n"))
        self.export(self.site)
        self.assertEqual((self.site / "privacy.html").read_text(), "Ours")

        with zipfile.ZipFile(self.scratch / "a.zip", "a") as archive:
            archive.writestr("trailer.txt", "Ours")
        for file in (self.site / "index.html", self.site / "icon-512.png", self.scratch / "a.html", self.scratch / "a.zip"):
            if file.suffix != ".zip":
                file.write_bytes(file.read_bytes() + b"Ours")
            output, theirs = self.site if file.parent == self.site else file, file.read_bytes()
            self.assertIn(file.name, self.export(output, status=2).stderr)
            self.assertTrue(file.read_bytes() == theirs)
            self.export(output, "--force")
            self.assertFalse(file.read_bytes() == theirs)

    def test_the_server_serves_the_export_and_nothing_else_of_its_folder(self):
        self.export(self.site)
        (self.site / "secret.txt").write_text("Ours")
        self.serve("--web", self.site, "--db", self.site / "board.sqlite")
        self.assertIn(b"data-leaderboard", self.get("/")[1])
        self.assertIn(b"Pond", self.get("/leaders")[1])
        core = (self.site / "creel.wasm").read_bytes()
        answer, body = self.get("/creel.wasm?v=1", Accept_Encoding="gzip, deflate")
        self.assertTrue(zlib.decompress(body) == core and self.get("/creel.wasm", Accept_Encoding="deflate;q=0")[1] == core)
        self.assertEqual(self.get("/creel.wasm", If_None_Match=answer.getheader("ETag"))[0].status, 304)
        for path in ("/secret.txt", "/board.sqlite", "/../pond/project.json", "/%2e%2e/pond/project.json"):
            self.assertEqual(self.get(path)[0].status, 404, path)

    def test_a_slow_phone_may_take_longer_over_a_file_than_the_timeout(self):
        self.export(self.site)
        large = os.urandom(40 << 20)
        (self.site / "creel.wasm").write_bytes(large)
        self.serve("--web", self.site, "--timeout", "2")
        with socket.create_connection(("127.0.0.1", self.port)) as client, client.makefile("rb") as stream:
            client.sendall(b"GET /creel.wasm HTTP/1.0\r\n\r\n")
            received = []
            while part := stream.read(2 << 20):
                received.append(part)
                time.sleep(0.2)
        self.assertTrue(b"".join(received).endswith(large))

    def test_the_server_refuses_a_folder_that_is_no_export_or_has_another_pack(self):
        self.export(self.site)
        server = (BUILD / "bin/creel-server", "--listen", "127.0.0.1:0")
        other = SOURCE / "tests/frozen/format_1/game.creelpack"
        self.assertIn("not the pack that is ranked", run(*server, other, "--web", self.site, cwd=self.scratch, status=1).stderr)
        self.assertIn("export-web", run(*server, other, "--web", self.project, cwd=self.scratch, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
