"""The tools that both transports offer."""

from app.agent.tools import dispatch, find, read, write
from app.agent.tools.toolbox import Toolbox

TOOLS = Toolbox(find.tools | read.tools | write.tools | dispatch.tools)
