"""As much of `sam` and CloudFormation as `chabudai deploy` and `chabudai remove` meet."""

from collections.abc import Callable, Mapping
from xml.sax.saxutils import escape

from werkzeug.wrappers import Response

from chabudai.playground.template import load_template

TEMPLATE = load_template()
DEFAULTS = {name: str(entry["Default"]) for name, entry in TEMPLATE["Parameters"].items()}
OVER_THE_CAP = (
    "Resource handler returned message: \"'MemorySize' value failed to satisfy constraint: "
    'Member must have value less than or equal to {} (Service: Lambda, Status Code: 400)"'
)


class StandInStack:
    def __init__(self, name: str, create_resources: Callable[[], dict[str, str]]) -> None:
        self.name = name
        self.status: str | None = None
        self.parameters = dict(DEFAULTS)
        self.outputs: dict[str, str] = {}
        self.sam_runs: list[list[str]] = []
        self.sam_fails = False  # before it reaches CloudFormation
        self.resource_failure: str | None = None
        self.memory_cap = 3008
        self._create_resources = create_resources
        self._events: list[dict[str, str]] = []
        self._next_statuses: list[str | None] = []

    def sam(self, arguments: list[str]) -> Response:
        self.sam_runs.append(arguments)
        assert arguments[arguments.index("--stack-name") + 1] == self.name
        return {"deploy": self._deploy, "delete": self._delete}[arguments[0]](arguments)

    def _delete(self, arguments: list[str]) -> Response:
        """The table stays, as the template asks."""
        assert "--no-prompts" in arguments
        if self.sam_fails:
            return Response(status=500)
        self.status, self.parameters, self.outputs, self._events = None, dict(DEFAULTS), {}, []
        return Response()

    def _deploy(self, arguments: list[str]) -> Response:
        if self.sam_fails or self.status not in (None, "CREATE_COMPLETE", "UPDATE_ROLLBACK_COMPLETE"):
            return Response(status=500)
        overrides = dict(
            pair.split("=") for pair in arguments[arguments.index("--parameter-overrides") + 1 :]
        )
        parameters = self.parameters | {name: value.strip('"') for name, value in overrides.items()}
        assert parameters.keys() == DEFAULTS.keys()
        if int(parameters["MemorySize"]) > self.memory_cap:
            return self._roll_back(OVER_THE_CAP.format(self.memory_cap))
        if self.resource_failure:
            return self._roll_back(self.resource_failure)
        self.parameters, self.status = parameters, "CREATE_COMPLETE"
        self.outputs = self.outputs or self._create_resources()
        assert self.outputs.keys() == TEMPLATE["Outputs"].keys()
        return Response()

    def answer(self, form: Mapping[str, str]) -> Response:
        action, name = form["Action"], form["StackName"]
        if self._next_statuses:
            self.status = self._next_statuses.pop(0)
        if self.status is None or name != self.name:
            error = f"<Code>ValidationError</Code><Message>Stack with id {name} does not exist</Message>"
            return Response(f"<ErrorResponse><Error>{error}</Error></ErrorResponse>", 400)
        if action == "DeleteStack":
            assert not self.outputs, "a stack with games in it was deleted"
            self._next_statuses, self._events, result = ["DELETE_IN_PROGRESS", None], [], ""
        elif action == "DescribeStackEvents":
            result = _list("StackEvents", self._events[::-1])
        else:
            stack = _pairs("Parameter", self.parameters) + _pairs("Output", self.outputs)
            result = f"<Stacks><member><StackStatus>{self.status}</StackStatus>{stack}</member></Stacks>"
        return Response(f"<Response><{action}Result>{result}</{action}Result></Response>")

    def _roll_back(self, reason: str) -> Response:
        for resource, why in (("WebhookFunction", reason), ("GameTable", "Resource creation cancelled")):
            event = {"EventId": str(len(self._events)), "LogicalResourceId": resource}
            self._events.append(event | {"ResourceStatus": "CREATE_FAILED", "ResourceStatusReason": why})
        kind = "UPDATE_ROLLBACK" if self.outputs else "ROLLBACK"
        self._next_statuses = [f"{kind}_IN_PROGRESS", f"{kind}_COMPLETE"]
        return Response(status=500)


def _pairs(kind: str, pairs: Mapping[str, str]) -> str:
    return _list(f"{kind}s", [{f"{kind}Key": key, f"{kind}Value": value} for key, value in pairs.items()])


def _list(name: str, members: list[dict[str, str]]) -> str:
    fields = ("".join(f"<{key}>{escape(value)}</{key}>" for key, value in each.items()) for each in members)
    return f"<{name}>{''.join(f'<member>{member}</member>' for member in fields)}</{name}>"
