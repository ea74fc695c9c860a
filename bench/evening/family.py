"""A family of three and their bot, on a simulated clock."""

from random import Random

from bench.evening.meter import Meter
from chabudai.playground.clock import HOUR
from tests.support.family import Family


class Three(Family):
    def __init__(self, seed: int) -> None:
        self.seed, self.moves_made, self.meter = seed, 0, Meter()
        super().__init__(
            seed=seed,
            wrap_dynamodb=lambda client: self.meter.around(client, "dynamodb"),
            wrap_http=lambda http: self.meter.around(http, "line"),
        )
        self.home.clock.advance(7 * HOUR)  # From noon.
        # By the move and not by the event, so that every way of playing gets the same game.
        self.home.redeploy(rng_for=lambda key: Random(f"{seed}/{self.moves_made}"))
