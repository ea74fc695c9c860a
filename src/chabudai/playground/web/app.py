"""The Flask app: static files, and one route that runs a command and answers with a snapshot."""

import mimetypes
import threading
import uuid

from flask import Flask, Response, request
from pydantic import ValidationError

from chabudai.playground.household import Household
from chabudai.playground.line import Impossible, Json
from chabudai.playground.web.commands import COMMAND
from chabudai.playground.web.snapshot import snapshot

# A second guard behind the page's own: no inline script runs, and nothing loads from elsewhere.
_CONTENT_POLICY = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"


def create_app(household: Household) -> Flask:
    # Some Windows registries call JavaScript plain text, which browsers refuse to load as a module.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = 1_000_000
    one_at_a_time = threading.Lock()
    run_id = uuid.uuid4().hex

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.post("/api")
    def act() -> Json:
        command = COMMAND.validate_python(request.get_json())
        with one_at_a_time:
            outcome = command.run(household)
            return {"outcome": outcome, **snapshot(household, request.args.get("since", 0, type=int))}

    @app.errorhandler(Impossible)
    def impossible(error: Impossible) -> tuple[Json, int]:
        return {"error": str(error)}, 400

    @app.errorhandler(ValidationError)
    def invalid(error: ValidationError) -> tuple[Json, int]:
        return {"error": error.errors()[0]["msg"]}, 400

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = _CONTENT_POLICY
        # Lets a tab left open from an earlier run notice that its people are gone.
        response.headers["X-Playground-Run"] = run_id
        return response

    return app
