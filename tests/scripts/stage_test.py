"""Stages a toy project, deletes it, and runs its tests from where the stage was moved to."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

STAGE = Path(__file__).parents[2] / "scripts" / "stage"

PROJECT = r"""
cmake_minimum_required(VERSION 3.22)
project(ream C)
set(REAM_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH "")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY bin)
enable_testing()
file(WRITE ${PROJECT_BINARY_DIR}/main.c "int main(void) { return 77; }")
file(WRITE ${PROJECT_BINARY_DIR}/tests/gpu.sh [[test "$REAM_REQUIRE_GPU" = 1]])
add_executable(skips ${PROJECT_BINARY_DIR}/main.c)
add_executable(with_lines ${PROJECT_BINARY_DIR}/main.c)
target_compile_options(with_lines PRIVATE -g)
add_test(NAME skips COMMAND skips)
set_tests_properties(skips PROPERTIES SKIP_RETURN_CODE 77)
add_test(NAME script COMMAND sh ${PROJECT_BINARY_DIR}/tests/gpu.sh)
file(WRITE ${PROJECT_BINARY_DIR}/tests/beside.txt "")
add_test(NAME folder COMMAND sh -c [[test -f "$0/beside.txt"]] ${PROJECT_BINARY_DIR}/tests)
add_test(NAME data COMMAND sh -c [[cat "$DATA/a.txt"]])
set_tests_properties(data PROPERTIES
  ENVIRONMENT "A=1;DATA=${REAM_SHARED_DIR}/data" PASS_REGULAR_EXPRESSION "^1\\.5")
add_test(NAME source COMMAND cat ${PROJECT_SOURCE_DIR}/CMakeLists.txt)
add_test(NAME compiler COMMAND false)
set_tests_properties(compiler PROPERTIES LABELS compile)
"""


def run(*command, **settings):
    environment = {k: v for k, v in os.environ.items() if not k.startswith("REAM_")} | settings
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


class Stage(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.here = self.folder / "here"
        for name, text in {"source/CMakeLists.txt": PROJECT, "shared/data/a.txt": "1.5"}.items():
            (self.here / name).parent.mkdir(parents=True)
            (self.here / name).write_text(text)
        self.build = self.here / "source" / "build"
        self.succeed("cmake", "-S", self.here / "source", "-B", self.build)
        self.succeed("cmake", "--build", self.build)

    def succeed(self, *command):
        result = run(*command)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def test_the_tests_run_elsewhere(self):
        self.succeed(sys.executable, STAGE, self.build, self.here / "stage")
        report = self.succeed(sys.executable, STAGE, self.build, self.here / "stage")
        self.assertIn("need the source: source\n", report)
        self.assertIn("need a compiler: compiler\n", report)

        moved = (self.here / "stage").rename(self.folder / "far away")
        shutil.rmtree(self.here)
        self.assertIn("out of 4", self.succeed(moved / "run"))
        self.assertIn("script (Failed)", run(moved / "run", REAM_REQUIRE_GPU="0").stdout)

    def test_only_programs_built_with_debug_information_keep_their_symbols(self):
        stage = self.here / "stage"
        self.succeed(sys.executable, STAGE, self.build, stage)
        self.assertIn("main.c:1", self.succeed("nm", "-l", stage / "bin" / "with_lines"))
        self.assertNotIn("main", run("nm", stage / "bin" / "skips").stdout)

    def test_a_folder_of_other_files_is_left_alone(self):
        result = run(sys.executable, STAGE, self.build, self.here / "shared")
        self.assertIn("is left alone", result.stderr)
        self.assertTrue((self.here / "shared" / "data" / "a.txt").exists())


if __name__ == "__main__":
    unittest.main()
