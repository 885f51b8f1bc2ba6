"""Runs the player and the ream program in a folder and with a kernel cache of the test's own."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

KIT = Path(os.environ["REAM_KIT"])
ON_GPU = os.environ["REAM_DEVICE"] == "gpu"
SKIPPED = 77
RANKS = ("OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "SLURM_PROCID")


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.settings = {}

    def run_command(self, *command, status=0, **settings):
        inherited = {name: value for name, value in os.environ.items() if name not in RANKS}
        result = subprocess.run(
            [str(word) for word in command],
            env=inherited | self.settings | settings,
            cwd=self.folder,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def play(self, *scene, trace="1", **settings):
        """Returns the standard error."""
        command = (sys.executable, "-B", KIT / "player.py", *scene)
        return self.run_command(*command, REAM_TRACE=trace, **settings).stderr

    def use_empty_cache(self):
        self.settings["REAM_CACHE_DIR"] = str(self.folder / "cache")

    def timelines(self):
        return [json.loads(path.read_bytes()) for path in sorted(self.folder.glob("*.json"))]


def skip(reason, unless_required):
    print("Skipped:", reason)
    sys.exit(1 if os.environ.get(unless_required) == "1" else SKIPPED)


def main():
    command = (sys.executable, "-B", KIT / "player.py", "count_gpus")
    if ON_GPU and int(subprocess.check_output(command)) == 0:
        skip("there is no GPU", unless_required="REAM_REQUIRE_GPU")
    unittest.main(verbosity=2)
