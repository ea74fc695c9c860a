"""Package the stock bot as SAM's own Python builder would: whole libraries, and no bytecode."""

import shutil
from importlib.metadata import distributions
from pathlib import Path

from bench.speed.container import Package
from chabudai.cli.checkout import Checkout
from chabudai.cli.packaging.freshness import STAMP, has_fingerprint
from chabudai.cli.packaging.steps import run_step

SOURCE = Path(__file__).with_name("stock_bot.py")


def stock_package(checkout: Checkout) -> Package:
    """The libraries that our own package has too are of the same versions. It is kept until those change."""
    folder = checkout.staging.with_name("stock-bot")
    ours = distributions(path=[str(checkout.built_package())])
    shared = sorted(f"{one.name}=={one.version}" for one in ours if one.name != "chabudai")
    wanted = ["boto3", "flask~=3.1", "line-bot-sdk~=3.27.0", *shared]
    stamp = "\n".join(wanted)
    if not has_fingerprint(folder, stamp):
        shutil.rmtree(folder, ignore_errors=True)
        run_step("Fetching the stock bot's libraries", *checkout.pip_install(folder, *wanted))
        (folder / STAMP).write_text(stamp)
    shutil.copy(SOURCE, folder)
    return Package(checkout.lambda_python, folder, SOURCE.stem)
