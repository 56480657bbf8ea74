"""Points most generated requests at a pack that exists, so that they get past its lookup."""

import os

import schemathesis


@schemathesis.hook
def before_call(_context, case, _options):
    if isinstance(case.body, dict) and not case.path.endswith(("pack/delete", "pack/update", "pack/move")):
        given = case.body.get("pack_id")
        if isinstance(given, str) and len(given) < 64 and "\0" not in given:
            case.body["pack_id"] = os.environ["PACK_ID"]
