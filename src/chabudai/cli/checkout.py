"""Where things are in a clone of the repository, which building, invoking and deploying need."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from chabudai.cli.localized import say
from chabudai.cli.problem import Problem
from chabudai.language import Text

FUNCTIONS = ("WebhookFunction", "ReminderFunction")


NO_CLONE = Text(
    "このコマンドは、ちゃぶ台をクローンしたフォルダーで使います。先にそこへ移動してください。",
    "This command works in a clone of Chabudai's repository. Change to that folder first.",
)
NO_SAM = Text(
    "SAM CLIがまだ入っていません。`make build` で入ります。",
    "The SAM CLI is not installed yet. `make build` installs it.",
)


@dataclass(frozen=True)
class Checkout:
    root: Path

    @classmethod
    def find(cls, start: Path | None = None) -> Self:
        here = (start or Path.cwd()).resolve()
        for folder in (here, *here.parents):
            if (folder / "template.yaml").is_file() and (folder / "src" / "chabudai").is_dir():
                return cls(folder)
        raise Problem(say(NO_CLONE))

    @property
    def samples(self) -> list[Path]:
        return sorted((self.root / "events").glob("[0-9]*.json"))

    @property
    def staging(self) -> Path:
        """The package as assembled, before SAM copies it for each function."""
        return self.root / "build" / "lambda"

    @property
    def built_template(self) -> Path:
        return self.root / ".aws-sam" / "build" / "template.yaml"

    def built_package(self, function: str = FUNCTIONS[0]) -> Path:
        return self.built_template.parent / function

    @property
    def lock(self) -> Path:
        """The exact wheels that go to Lambda, so that every family deploys what was tested."""
        return self.root / "requirements.lock"

    @property
    def uv(self) -> Path:
        return self.root / ".venv-uv" / "bin" / "uv"

    @property
    def lambda_python(self) -> Path:
        """Lambda's version of Python, with none of our libraries."""
        return self.root / ".venv-lambda" / "bin" / "python"

    @property
    def sam_venv(self) -> Path:
        return self.root / ".venv-sam"

    def pip_install(self, folder: Path, *arguments: str | Path) -> list[str | Path]:
        """The command that installs wheels for Lambda's Python into a folder."""
        # Copies, since an edit to a link would change uv's cache too.
        options = ("--python", self.lambda_python, "--only-binary=:all:", "--link-mode=copy")
        return [self.uv, "pip", "install", *options, "--target", folder, *arguments]

    def sam(self, *arguments: str | Path) -> list[str]:
        program = self.sam_venv / "bin" / "sam"
        if not os.access(program, os.X_OK):
            raise Problem(say(NO_SAM))
        return [str(program), *map(str, arguments)]
