import ast
from pathlib import Path

import bldr_desktop


def test_no_class_overrides_event():
    """Under such an override, PySide turns an exception in any handler into a segmentation fault."""
    overriding = [
        f"{path.name}: {node.name}"
        for path in Path(bldr_desktop.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.ClassDef)
        and any(isinstance(member, ast.FunctionDef) and member.name == "event" for member in node.body)
    ]
    assert overriding == []
