"""Take out of the package what Lambda never loads."""

import shutil
from pathlib import Path

LAPTOP_ONLY = ("cli", "home", "playground", "template.yaml")
_UNUSED = (
    "bin",
    ".lock",
    *(f"chabudai/{name}" for name in LAPTOP_ONLY),
    # These hold the builder's temporary folders or times, so they would make every build differ.
    "chabudai-*.dist-info/direct_url.json",
    "*.dist-info/uv_*.json",
    "*.dist-info/RECORD",
)


def prune(package: Path) -> None:
    for pattern in _UNUSED:
        for path in list(package.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
