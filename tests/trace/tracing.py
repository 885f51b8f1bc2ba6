"""Runs `ream trace` and reads its report."""

import os
import re
import subprocess
import unittest
from collections import Counter
from pathlib import Path

REAM = Path(os.environ["REAM_PROGRAM"])
KIT = Path(os.environ["REAM_TRACE_KIT"])
COPIER = KIT / "copier"

UP, DOWN, ACROSS = "host to GPU", "GPU to host", "GPU to GPU"
ROW = re.compile(rf"^ *(\d+) +(\d+)  ({UP}|{DOWN}|{ACROSS}) +(.*)$", re.MULTILINE)


def rows_of(report):
    """Each row as (copies, bytes, direction, caller), with no folders in the caller."""
    rows = ROW.findall(report)
    return [(int(n), int(size), way, re.sub(".*/", "", who)) for n, size, way, who in rows]


def expected_rows(output, caller="copier.c:{}"):
    """The rows that a program printed through expect.h."""
    copies, sizes = Counter(), Counter()
    for count, size, way, line in (text.split("|") for text in output.splitlines()):
        copies[way, caller.format(line)] += int(count)
        sizes[way, caller.format(line)] += int(size)
    return [(copies[key], sizes[key], *key) for key in copies]


class TraceCase(unittest.TestCase):
    maxDiff = None

    def environment(self):
        return dict(os.environ)

    def trace(self, *command, status=0, options=(), ream=REAM, **settings):
        result = subprocess.run(
            [ream, "trace", *options, "--", *command],
            env=self.environment() | settings,
            capture_output=True,
            text=True,
            check=False,
        )
        print("$ ream trace --", *command, f"\n{result.stderr}", flush=True)
        self.assertEqual(result.returncode, status)
        return result

    def check_rows(self, *command, caller="copier.c:{}", **arguments):
        result = self.trace(*command, **arguments)
        self.assertTrue(result.stdout)
        self.assertCountEqual(rows_of(result.stderr), expected_rows(result.stdout, caller))
        return result


class DriverChecks:
    """What must hold with the stand-ins and on a GPU alike."""

    def test_linear_copies(self):
        report = self.check_rows(COPIER, "linear").stderr
        self.assertIn(f"{UP}: 4 copies, 54 bytes", report)
        for hint in ("tiny", "Round trips", "Not covered", "compile with -g"):
            self.assertNotIn(hint, report)

    def test_pitched_copies_at_a_fixed_address(self):
        self.check_rows(KIT / "copier-no-pie", "pitched")

    def test_batches(self):
        self.check_rows(COPIER, "batches", "round_trip")

    def test_a_round_trip_names_both_lines(self):
        result = self.check_rows(COPIER, "round_trip")
        down, _, up, _ = (row[3] for row in expected_rows(result.stdout))
        self.assertRegex(result.stderr, f"down at .*{down}, up at .*{up}: 1 copy, 2048 bytes")
        self.assertEqual(result.stderr.count("down at"), 1)

    def test_tiny_copies_from_several_threads(self):
        report = self.check_rows(COPIER, "threads").stderr
        self.assertRegex(report, rf"copier.c:\d+: 20000 copies {DOWN}, 8 bytes on average")

    def test_processes_are_added_up(self):
        report = self.check_rows("sh", "-c", '"$0" linear & "$0" linear; wait', COPIER).stderr
        self.assertIn("copies in 2 processes", report)

    def test_an_abrupt_end_loses_nothing_and_is_passed_on(self):
        self.check_rows(COPIER, "linear", "quit", status=42)
        self.check_rows(COPIER, "linear", "die", status=-9)

    def test_managed_memory_is_said_to_be_unseen(self):
        self.assertIn("Not covered. Managed", self.trace(COPIER, "managed").stderr)
