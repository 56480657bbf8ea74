import pytest

from app.agent.conversation import Conversation
from app.agent.searching import Engine
from app.agent.tools import TOOLS


class Agent:
    """Calls tools as a transport would: `agent.read(page="db/a.md")` gives the structured result."""

    def __init__(self, conversation):
        self.conversation = conversation

    def reply(self, tool, **arguments):
        return TOOLS[tool].call(self.conversation, arguments)

    def __getattr__(self, tool):
        return lambda **arguments: self.reply(tool, **arguments).data


@pytest.fixture
def agent_of(library):
    """`agent_of("db", may_publish=True)` starts a conversation that is bound to that team."""
    with Engine(library) as engine:

        def start(scope="shared", *, may_publish=False, user=library):
            return Agent(Conversation(user, engine, user.account.scope(scope), may_publish))

        yield start
