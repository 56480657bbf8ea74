"""One tool for all three intents, for hosts that allow an agent only a few."""

from app.agent.conversation import Conversation
from app.agent.reading import BAD_ARGUMENT
from app.agent.tools import find, read, write
from app.agent.tools.read import PageName
from app.agent.tools.toolbox import Arguments, Reply, Toolbox
from app.core.messages import Refusal, msg

tools = Toolbox()


class Intent(Arguments):
    page: PageName | None = None
    """To read: SCOPE/PATH, a page's id, or a citation."""
    topic: str | None = None
    """To search: a question, a symptom or an identifier."""
    write: dict[str, object] | None = None
    """To publish: page, body, verified_by, and base_version or base_checksum, as for `publish`."""
    offset: int | None = None
    """With `page`, to go on with a long one."""


@tools.offers("knowledge", Intent, writes=True)
def knowledge(conversation: Conversation, given: Intent) -> Reply:
    """Use the team's knowledge by intent. Give exactly one of `page`, `topic` and `write`.

    A `topic` gives candidates, not answers: read the `page` before you rely on it, cite it, and say
    "to confirm" where no page supports you.
    """
    match given.page, given.topic, given.write, given.offset:
        case str(page), None, None, offset:
            return read.tools["read"].call(conversation, {"page": page, "offset": offset})
        case None, str(topic), None, None:
            return find.tools["search"].call(conversation, {"query": topic})
        case None, None, dict(arguments), None:
            return write.tools["publish"].call(conversation, arguments)
    raise Refusal(BAD_ARGUMENT, msg("Give exactly one of page, topic and write."))
