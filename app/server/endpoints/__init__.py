"""One plain function for each endpoint: from a caller and a request to a reply."""

from app.server.agents import endpoints as agents
from app.server.endpoints import (
    batches,
    changes,
    packs,
    people,
    search,
    vendor_files,
    vendor_identity,
    vendor_packs,
)
from app.server.routes import Routes

VENDOR_ROUTES = Routes(vendor_packs.routes | vendor_files.routes | vendor_identity.routes)
ROUTES = Routes(
    VENDOR_ROUTES
    | changes.routes
    | batches.routes
    | packs.routes
    | people.routes
    | search.routes
    | agents.routes
)
