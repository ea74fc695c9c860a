"""From the source to a folder that Lambda can run."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from chabudai.cli.checkout import Checkout
from chabudai.cli.localized import say
from chabudai.cli.packaging.aws_models import trim_aws_models
from chabudai.cli.packaging.certificates import write_amazon_roots
from chabudai.cli.packaging.freshness import STAMP, fingerprint, has_fingerprint
from chabudai.cli.packaging.import_check import check_imports
from chabudai.cli.packaging.prune import prune
from chabudai.cli.packaging.steps import run_step
from chabudai.cli.problem import Problem
from chabudai.language import Text

MOST_BYTES = 100_000_000
# Lambda's Amazon Linux 2023 has glibc 2.34. `make lock` names the same.
FOR_LAMBDA = "--python-platform=x86_64-manylinux_2_34"

NO_TOOLS = Text(
    "道具がまだ入っていません。`make build` で入ります。",
    "The tools are not installed yet. `make build` installs them.",
)
OLD_LOCK = Text(
    "requirements.lock が requirements.txt と合っていません。`make lock` を実行してください。",
    "requirements.lock does not satisfy requirements.txt. Run `make lock`.",
)
WHEEL = Text("ちゃぶ台のホイールを作る", "Building Chabudai's wheel")
LIBRARIES = Text("Lambda用のライブラリを取ってくる", "Fetching libraries for Lambda")
ADDING = Text("ちゃぶ台を入れる", "Adding Chabudai")
COMPILING = Text("バイトコードにする", "Compiling bytecode")
SIZE = Text("パッケージは {megabytes:.1f} MB です。", "The package takes {megabytes:.1f} MB.")


def assemble(checkout: Checkout) -> Path:
    """Does nothing if the source is as it was the last time."""
    if not (checkout.uv.exists() and checkout.lambda_python.exists()):
        raise Problem(say(NO_TOOLS))
    stamp = fingerprint(checkout)
    if has_fingerprint(checkout.staging, stamp):
        return checkout.staging
    checkout.staging.parent.mkdir(exist_ok=True)
    # Made aside, so that a build that is cut short leaves nothing that looks finished.
    with tempfile.TemporaryDirectory(dir=checkout.staging.parent) as scratch:
        package = Path(scratch, "package")
        install_libraries(checkout, package)
        _install_chabudai(checkout, package, Path(scratch))
        prune(package)
        trim_aws_models(package)
        write_amazon_roots(package)
        _compile(checkout, package)
        check_imports(checkout, package)
        size = check_size(package)
        (package / STAMP).write_text(stamp)
        shutil.rmtree(checkout.staging, ignore_errors=True)
        package.rename(checkout.staging)
    print(say(SIZE, megabytes=size / 1e6))
    return checkout.staging


def check_size(package: Path) -> int:
    size = sum(path.stat().st_size for path in package.rglob("*") if path.is_file())
    if size > MOST_BYTES:
        raise Problem(f"The package takes {size / 1e6:.1f} MB, over its limit of {MOST_BYTES / 1e6:.0f} MB.")
    return size


def install_libraries(checkout: Checkout, package: Path) -> None:
    install = checkout.pip_install(package, FOR_LAMBDA)
    run_step(say(LIBRARIES), *install, "--require-hashes", "--requirement", checkout.lock)
    wanted = checkout.root / "requirements.txt"
    if subprocess.run([*install, "--check", "--requirement", wanted], capture_output=True).returncode:
        raise Problem(say(OLD_LOCK))


def _install_chabudai(checkout: Checkout, package: Path, scratch: Path) -> None:
    build = (checkout.uv, "build", "--wheel", "--python", sys.executable, "--out-dir", scratch)
    run_step(say(WHEEL), *build, checkout.root)
    # The wheel's own dependencies include the playground's.
    run_step(say(ADDING), *checkout.pip_install(package, "--no-deps", *scratch.glob("chabudai-*.whl")))


def _compile(checkout: Checkout, package: Path) -> None:
    # SAM's zip loses file times, so bytecode that is checked against them would count as stale.
    options = ("-q", "-j0", "--invalidation-mode=unchecked-hash", "-s", package, "-p", "/var/task")
    run_step(say(COMPILING), checkout.lambda_python, "-I", "-m", "compileall", *options, package)
