"""The kernel's analyser reads only outlines, and must know from them what it would from the source.

In lets.txt, each comment is the type that it finds with all the bodies and all the crates.
"""

import os
import re
import unittest
from pathlib import Path

from student import SECONDS, Lesson

LETS = Path(__file__).with_name("lets.txt").read_text()


class Types(Lesson):
    def test_each_let_gets_its_type(self):
        self.cell(f"use river_crossing::tools::*;\n{LETS}").is_just("")
        found = dict(line.split(": ") for line in self.cell(":vars").text.splitlines() if line)
        expected = dict(re.findall(r"let (\w+) = .* // (.*)", LETS))
        self.assertEqual({name: found.get(name) for name in expected}, expected)

    def test_tab_and_shift_tab_know_the_standard_library(self):
        client = self.student.client
        matches = client.complete("vec![1].pu", reply=True, timeout=SECONDS)["content"]["matches"]
        self.assertIn("push(value)", matches)
        help = client.inspect("3_u8.pow(", reply=True, timeout=SECONDS)["content"]["data"]
        self.assertIn("Raises self to the power", help["text/plain"])

    @unittest.skipIf(os.name == "nt", "there the analyser reads all the library's dependencies")
    def test_the_kernel_stays_small(self):
        memory = self.student.processes()[1].memory_info().rss
        self.assertLess(memory >> 20, 250)
