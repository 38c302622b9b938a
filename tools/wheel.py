"""The hatchling hook that puts the built site in the wheel, as game/cli/built."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools.build import build
        from tools.setup import ROOT, ToolError

        # An editable install serves the checkout's dist/.
        self.folder = tempfile.TemporaryDirectory()
        try:
            build(ROOT / "dist" if version == "editable" else Path(self.folder.name))
        except ToolError as error:
            sys.exit(f"{error}\n(A wheel from a release installs without Node.js.)")
        build_data["force_include"][self.folder.name] = "game/cli/built"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.folder.cleanup()
