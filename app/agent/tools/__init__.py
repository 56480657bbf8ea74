"""The tools that both transports offer."""

from app.agent.tools import dispatch, evidence, find, read, reports, write
from app.agent.tools.toolbox import Toolbox

TOOLS = Toolbox(find.tools | read.tools | write.tools | dispatch.tools | evidence.tools | reports.tools)
