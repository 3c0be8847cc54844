"""`python -m chase.level.editor` rewrites a checkout's files that come from the vocabulary."""

from pathlib import Path

from chase.level.editor.project import project_files
from chase.level.editor.reference import with_tables
from chase.resources import LEVELS

REFERENCE = LEVELS.parent / "docs" / "reference.md"


def generated() -> dict[Path, str]:
    files = {LEVELS / name: text for name, text in project_files().items()}
    return files | {REFERENCE: with_tables(REFERENCE.read_text(encoding="utf-8"))}


if __name__ == "__main__":
    for path, text in generated().items():
        if not path.is_file() or path.read_text(encoding="utf-8") != text:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
            print(f"wrote {path}")
