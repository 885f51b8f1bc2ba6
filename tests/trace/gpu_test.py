"""`ream trace` with the real driver and CUPTI. Every report is printed."""

import ctypes
import os
import subprocess
import sys
import unittest

from tracing import DOWN, KIT, REAM, UP, DriverChecks, TraceCase, rows_of


class DriverApi(DriverChecks, TraceCase):
    pass


class RuntimeApi(TraceCase):
    def test_the_static_runtime_is_not_blamed(self):
        caller = "runtime_copier.c:{}, through the CUDA runtime"
        self.check_rows(KIT / "runtime-copier", caller=caller)


class Example(TraceCase):
    def place_of(self, directive):
        lines = [line.strip() for line in (KIT / "stray_copies.f90").read_text().splitlines()]
        return f"stray_copies.f90:{lines.index('!$acc ' + directive) + 1}"

    def test_the_planted_lines_are_named(self):
        report = self.trace(REAM.with_name("ream-example-stray-copies_offload")).stderr
        tiny = self.place_of("update self(u(1,1,1))")
        down, up = self.place_of("update self(u)"), self.place_of("update device(u)")
        self.assertIn((500, 4000, DOWN, f"{tiny}, through libgomp"), rows_of(report))
        self.assertIn(f"{tiny}: 500 copies {DOWN}, 8 bytes on average", report)
        self.assertRegex(report, f"down at .*{down}, up at .*{up}: 10 copies, 5120000 bytes")
        self.assertNotIn("through Ream", report)


class WarmCalls(TraceCase):
    def rows_after(self, size, rounds, way):
        program = REAM.with_name("ream-test-warm-calls")
        return rows_of(self.trace(program, str(size), str(rounds), way).stderr)

    def check_rounds_add_no_copy(self, size, way):
        once = self.rows_after(size, 1, way)
        # The program's own two copies show that the trace sees those that Ream makes.
        for direction in (UP, DOWN):
            row = next(row for row in once if row[:3] == (1, size * size * 3 * 8, direction))
            self.assertRegex(row[3], r"^warm_calls.f90:\d+, through Ream$")
        self.assertCountEqual(self.rows_after(size, 100, way), once)

    def test_more_rounds_add_no_copy(self):
        # Ream's small and mid-size kernels, then the vendor's libraries.
        for size in (8, 48, 200):
            for way in ("direct", "queue"):
                with self.subTest(size=size, way=way):
                    self.check_rounds_add_no_copy(size, way)


def what_is_missing():
    try:
        if ctypes.CDLL("libcuda.so.1").cuInit(0) != 0:
            return "no GPU is usable"
    except OSError:
        return "there is no GPU"
    result = subprocess.run(
        [REAM, "trace", "--", "true"], capture_output=True, text=True, check=False
    )
    return result.stderr if result.returncode != 0 else None


if __name__ == "__main__":
    if reason := what_is_missing():
        required = os.environ.get("REAM_REQUIRE_GPU") == "1"
        print("FAILED:" if required else "Skipped:", reason)
        sys.exit(1 if required else 77)
    unittest.main()
