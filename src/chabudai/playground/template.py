"""Read the table's declaration out of template.yaml, so that the local table is the deployed one."""

from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).resolve().parent.parent


class _TemplateLoader(yaml.SafeLoader):
    """Reads CloudFormation's short tags, such as `!Ref`, as their long forms."""


def _intrinsic(loader: yaml.SafeLoader, name: str, node: yaml.Node) -> dict[str, Any]:
    key = name if name in ("Ref", "Condition") else f"Fn::{name}"
    if isinstance(node, yaml.SequenceNode):
        return {key: loader.construct_sequence(node, deep=True)}
    if isinstance(node, yaml.MappingNode):
        return {key: loader.construct_mapping(node, deep=True)}
    return {key: node.value}


yaml.add_multi_constructor("!", _intrinsic, Loader=_TemplateLoader)


def template_path() -> Path:
    """A wheel carries the template inside the package; a checkout has it at the top."""
    packaged = _PACKAGE / "template.yaml"
    return packaged if packaged.exists() else _PACKAGE.parent.parent / "template.yaml"


def load_template(path: Path | None = None) -> dict[str, Any]:
    template: dict[str, Any] = yaml.load((path or template_path()).read_text("utf-8"), _TemplateLoader)
    return template


def table_properties(path: Path | None = None) -> dict[str, Any]:
    resources = load_template(path)["Resources"].values()
    tables = [resource for resource in resources if resource["Type"] == "AWS::DynamoDB::Table"]
    if len(tables) != 1:
        raise ValueError(f"The template must declare one AWS::DynamoDB::Table, not {len(tables)}")
    properties: dict[str, Any] = tables[0]["Properties"]
    return properties
