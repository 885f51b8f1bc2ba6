"""Runs the set-up scripts' package step against stand-ins for apt, dpkg, id and sudo."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SETUP = Path(__file__).parents[2] / "scripts" / "lib" / "setup.sh"


class Packages(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.bin = Path(folder.name)
        for tool in ("bash", "dirname", "grep", "realpath", "sh"):
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.stand_in("id", "echo 1000")
        self.stand_in("apt-get", 'echo "apt-get $*" >&2')
        self.stand_in("dpkg-query", 'case "$*" in *present) echo installed ;; *) exit 1 ;; esac')

    def stand_in(self, name, body):
        (self.bin / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.bin / name).chmod(0o755)

    def need(self, packages):
        script = f'set -euo pipefail; source "$0"; need_packages {packages}'
        return subprocess.run(
            [self.bin / "bash", "-c", script, SETUP],
            env={"PATH": str(self.bin)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=False,
        )

    def test_nothing_runs_when_nothing_is_missing(self):
        result = self.need("present")
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))

    def test_root_installs_only_what_is_missing(self):
        self.stand_in("id", "echo 0")
        result = self.need("one present two")
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, r"^apt-get update.*\napt-get install .* one two\n$")

    def test_others_use_sudo(self):
        self.stand_in("sudo", 'echo sudo >&2; exec "$@"')
        result = self.need("one")
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, r"^sudo\napt-get update.*\napt-get install .* one\n$")

    def test_without_sudo_the_message_gives_the_command(self):
        result = self.need("one present two")
        self.assertEqual(result.returncode, 1)
        self.assertIn("apt-get install one two\n", result.stderr)

    def test_a_failed_update_alone_is_no_failure(self):
        self.stand_in("id", "echo 0")
        self.stand_in("apt-get", '[ "$1" = install ]')
        self.assertEqual(self.need("one").returncode, 0)

    def test_a_system_without_apt_is_told_what_it_needs(self):
        (self.bin / "apt-get").unlink()
        result = self.need("one two")
        self.assertEqual(result.returncode, 0)
        self.assertIn("one two", result.stdout)


if __name__ == "__main__":
    unittest.main()
