"""`RANDOM_PLAY_SEEDS=20` plays every case with twenty seeds in place of one."""

import os

SEEDS = range(int(os.environ.get("RANDOM_PLAY_SEEDS", "1")))
