"""Each message that docs/troubleshooting.md quotes must still be in the source."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def quoted_messages():
    """From the first column of each table that is headed Message."""
    page = (ROOT / "docs" / "troubleshooting.md").read_text(encoding="utf-8")
    for table in re.findall(r"^\| Message \|.*\n((?:\|.*\n)+)", page, re.MULTILINE):
        for row in table.splitlines():
            yield from re.findall(r"`(.*?)`", row.split("|")[1])


def source_text():
    files = [*ROOT.glob("src/**/*.?pp"), *ROOT.glob("fortran/templates/*")]
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    return re.sub(r'"\s+"', "", text)  # joins a literal that goes on in the next line


class Messages(unittest.TestCase):
    def test_each_is_in_the_source(self):
        source = source_text()
        messages = list(quoted_messages())
        self.assertTrue(messages)
        missing = [part for text in messages for part in text.split("…") if part not in source]
        self.assertEqual(missing, [])


if __name__ == "__main__":
    unittest.main()
