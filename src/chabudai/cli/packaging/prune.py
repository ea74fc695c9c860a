"""Take out of the package what Lambda never loads."""

import shutil
from pathlib import Path

LAPTOP_ONLY = ("cli", "playground", "template.yaml")
# The SDK's webhook half is all that runs on Lambda. These are its other APIs.
_SDK_CLIENTS = ("audience", "insight", "liff", "messaging", "module", "moduleattach", "oauth", "shop")
_UNUSED = (
    "bin",
    "aenum/doc",
    "aenum/test*.py",
    "aenum/_py2.py",  # Python 2 syntax, which would fail to compile
    "boto3/examples",
    *(f"chabudai/{name}" for name in LAPTOP_ONLY),
    *(f"linebot/v3/{name}" for name in _SDK_CLIENTS),
    # These two name the builder's temporary folders, so they would make every build differ.
    "chabudai-*.dist-info/direct_url.json",
    "*.dist-info/RECORD",
)


def prune(package: Path) -> None:
    for pattern in _UNUSED:
        for path in list(package.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
