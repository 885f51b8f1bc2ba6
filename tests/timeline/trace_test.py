"""REAM_TRACE and the NVTX ranges."""

import os
import re
import unittest

from harness import ON_GPU, Case, main

PLACE = "gpu0" if ON_GPU else "host"
TIME = r"[\d.]+ (?:us|ms|s)"


def calls(text, routine):
    return re.findall(rf"^ream\S*: #\d+ {routine} .*$", text, re.MULTILINE)


def events(timeline, category, name=None):
    return [e for e in timeline if e.get("cat") == category and name in (None, e["name"])]


class Lines(Case):
    def test_a_call_has_its_shapes_places_kernel_time_and_share(self):
        text = self.play("products", "3")
        print(text)
        lines = calls(text, "ream_gemm")
        self.assertEqual(len(lines), 3)
        self.assertIn(f"float64 a(8,8,1000)@{PLACE} b(8,8)@{PLACE} c(8,8,1000)@{PLACE} |", lines[2])
        kernel = r"ream_gemm_float64_8x8x8 grid \d+x1 block \d+" if ON_GPU else r"CPU, \d+ threads?"
        self.assertRegex(lines[2], rf"\| {kernel} \| {TIME}, .*B/s, \d+% of copy speed$")

    def test_allocations_and_copies_have_reasons_and_totals(self):
        text = self.play("products", "3")
        device = "GPU 0" if ON_GPU else "the host"
        self.assertIn(f"allocated 500 KiB on {device}, for the caller's array", text)
        self.assertIn(f"copied 500 KiB from the host to {device}: the caller asked for it", text)
        totals = text[text.index("ream: totals") :]
        self.assertRegex(totals, rf"ream_gemm: 3 calls in {TIME}")
        self.assertIn(f"copies from the host to {device}: 2, 500 KiB", totals)

    def test_large_matrices_show_the_library_and_the_packing(self):
        text = self.play("too_large")
        print(text)
        (large,) = calls(text, "ream_solve")
        self.assertIn(f"b(257,2,9)@{PLACE} info(9)@host trans=T |", large)
        self.assertIn("cuBLAS batched getrf" if ON_GPU else "CPU", large)
        self.assertRegex(text, r"moved [\d.]+ [KM]iB through scratch: \w")

    def test_settings_are_shown(self):
        text = self.play("everything")
        self.assertIn(" transa=T alpha=2.5 |", calls(text, "ream_gemm")[0])
        self.assertIn(" definite=T uplo=U |", calls(self.play("definite"), "ream_solve")[0])

    def test_a_refused_call_has_its_message(self):
        text = self.play("mistakes")
        self.assertRegex(text, r"ream_gemm float64 a\(3,3,4\) b\(5,3\) .*failed: .*rows of b")
        self.assertRegex(text, r"ream_lu unknown .*failed: ")

    def test_a_formula_stays_on_its_line(self):
        text = self.play("odd_formula")
        (line,) = calls(text, "ream_eval")
        self.assertIn('formula=a + "b"\\   ream: #9 ream_gemm  [2J\ufffd\u00e9 %s"}], |', line)
        self.assertRegex(line, "failed: .*column 8")
        self.assertEqual(calls(text, "ream_gemm"), [])
        self.assertNotIn("\x1b", text)

    def test_threads_do_not_mix_their_lines(self):
        text = self.play("threads")
        self.assertEqual(len(calls(text, "ream_gemm")), 100)
        self.assertTrue(all(line.count("ream: ") == 1 for line in text.splitlines()))

    def test_queued_calls_are_shown_even_without_a_wait(self):
        self.assertEqual(len(calls(self.play("queued", "exit"), "ream_gemm")), 3)


class Timeline(Case):
    def test_calls_are_slices_with_their_operands(self):
        text = self.play("products", "3", trace="run.json")
        (timeline,) = self.timelines()
        self.assertRegex(text, rf"the timeline is in .*/run\.{timeline[0]['pid']}\.json")
        self.assertNotIn("#", text)
        first, second, third = events(timeline, "call", "ream_gemm")
        self.assertEqual(first["ph"], "X")
        self.assertLessEqual(first["ts"] + first["dur"], second["ts"])
        arguments = third["args"]
        self.assertEqual(arguments["operands"]["a"]["strides"], [8, 64, 512])
        self.assertEqual(arguments["operands"]["b"]["on"], PLACE)
        self.assertEqual(arguments["floor_bytes"], 2 * 512_000 + 512)
        self.assertGreater(arguments["share_of_copy_speed"], 0)
        self.assertEqual([e["args"]["bytes"] for e in events(timeline, "copy")], [512_000, 512])

    def test_a_users_text_stays_text(self):
        self.play("mistakes", trace="run.json")
        (event,) = events(self.timelines()[0], "call", "ream_mtx_read")
        self.assertIn('no "such"\\ \ufffd\u00e9.mtx', event["args"]["error"])

    def test_a_formula_stays_text(self):
        self.play("odd_formula", trace="run.json")
        (event,) = events(self.timelines()[0], "call", "ream_eval")
        formula = 'a + "b"\\ \r\nream: #9 ream_gemm \x1b[2J\ufffd\u00e9 %s"}],'
        self.assertEqual(event["args"]["settings"], {"formula": formula})

    def test_formulas_and_sparse_products_have_what_a_replay_needs(self):
        self.play("solver_steps", trace="run.json")
        (timeline,) = self.timelines()
        formula = events(timeline, "call", "ream_eval")[1]["args"]
        self.assertEqual(list(formula["operands"]), ["out", "ph", "a", "h"])
        self.assertEqual(formula["settings"], {"formula": "h * pH\t- A"})
        product = events(timeline, "call", "ream_spmv")[1]["args"]
        self.assertCountEqual(
            product["operands"], ["y", "x", "row_start", "columns", "values", "alpha", "beta"]
        )
        self.assertEqual(product["settings"], {"trans": "T", "ncols": "3"})


class Settings(Case):
    def test_off_is_silent(self):
        for value in ("", "0"):
            self.assertEqual(self.play("products", trace=value), "")

    def test_a_wrong_value_is_named_and_the_program_runs(self):
        self.assertRegex(self.play("products", trace="yes"), r'^ream: warning: .* "yes".*\n$')

    def test_a_file_that_cannot_be_made_is_named_once(self):
        text = self.play("products", trace="absent/run.json")
        self.assertEqual(len(re.findall(r"cannot write .*absent/run\.\d+\.json: No such", text)), 1)

    def test_a_rank_is_in_the_name_and_the_lines(self):
        text = self.play("products", trace="run.json", OMPI_COMM_WORLD_RANK="3")
        self.assertEqual(len(list(self.folder.glob("run.rank3.*.json"))), 1)
        self.assertIn("ream[rank 3]: totals", text)

    @unittest.skipUnless("REAM_PROFILER" in os.environ, "the build has no NVTX")
    def test_a_profiler_gets_a_range_for_each_call(self):
        text = self.play("products", trace="", NVTX_INJECTION64_PATH=os.environ["REAM_PROFILER"])
        self.assertTrue(text.endswith("push Ream ream_gemm\npop Ream\n" * 2), text)


class OnTheHost(Case):
    def test_each_process_has_a_file(self):
        self.play("forks", trace="run.json")
        counts = [len(events(timeline, "call", "ream_gemm")) for timeline in self.timelines()]
        self.assertEqual(sorted(counts), [3, 5])

    def test_the_trace_of_small_calls_starts_no_threads(self):
        self.assertIn("timed a copy on 1 thread", self.play("counts_threads", OMP_NUM_THREADS="2"))

    def test_a_death_loses_only_the_closing_bracket(self):
        self.play("dies", trace="run.json")
        (path,) = self.folder.glob("*.json")
        path.write_text(path.read_text() + "]")
        self.assertEqual(len(events(self.timelines()[0], "call", "ream_gemm")), 2)


class OnAGpu(Case):
    def test_a_kernel_is_compiled_once_and_then_loaded(self):
        self.use_empty_cache()
        name = "ream_gemm_float64_8x8x8"
        self.assertEqual(self.play("products").count(f"compiled {name} in"), 1)
        text = self.play("products")
        self.assertEqual(text.count(f"loaded {name} in"), 1)
        self.assertTrue(calls(text, "ream_gemm")[0].endswith(", cold"))

    def test_info_on_the_host_is_a_copy(self):
        text = self.play("everything")
        self.assertIn("copied 24 bytes from GPU 0 to the host: info is on the host", text)

    def test_queued_calls_are_timed_on_the_gpu(self):
        lines = calls(self.play("queued", "wait"), "ream_gemm")
        self.assertRegex(lines[2], rf"{TIME} to queue, {TIME} on the GPU, .*% of copy speed")
        self.play("queued", "wait", trace="run.json")
        work = events(self.timelines()[0], "gpu", "ream_gemm")
        self.assertEqual(len(work), 3)
        self.assertEqual(len({event["tid"] for event in work}), 1)

    def test_a_capture_gains_no_nodes(self):
        lines = calls(self.play("captured"), "ream_gemm")
        self.assertEqual(sum(line.endswith("to capture in a graph") for line in lines), 1)


if __name__ == "__main__":
    main()
