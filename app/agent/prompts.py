"""The prompts that a user can start a conversation with. Models read them, so they are not translated."""

from collections.abc import Callable
from dataclasses import dataclass

from app.agent.conversation import Conversation


@dataclass(frozen=True)
class Prompt:
    title: str
    description: str
    write: Callable[[Conversation], str]


def _onboarding(conversation: Conversation) -> str:
    scope = conversation.home
    return f"""\
Help me write the first Knowledge Pack for {scope}: the pages that an on-call agent reads before it acts.

First call `list` with the scope `{scope}`, and read what is there, so that you extend it and repeat \
nothing. Then interview me in my own language, one topic at a time, with a few short questions for each:

1. Services: what each does, who owns it, what it depends on, and where its dashboards and logs are.
2. Clusters and environments: their names, regions and purposes, and how to tell which one an alert is about.
3. Common failures: the three to five that page us most. For each: the symptom or alert, how to confirm it, \
the fix, what must never be done without a person, and who to escalate to.

Write down only what I tell you or what you have checked. Mark every gap "to confirm". Never include a \
password, token or key; say where it is kept.

Show me each page, and once I agree, `publish` it with `status: draft` in its front matter, and with \
`verified_by` saying who told you:

- `{scope}/services.md` and `{scope}/clusters.md`, each with a table
- `{scope}/runbooks/NAME.md` for each failure
- last, `{scope}/DUTY.md`, which ties them together. Every conversation starts with all of it, so keep it \
short: what the team looks after, and one line for each page that says when to read it and points to it \
from the pack's root, as in `@runbooks/api-5xx.md`.

End by telling me what is still to confirm, and whether proposals wait for me in Dutypack's inbox."""


def _distilling(_conversation: Conversation) -> str:
    return (
        "Call `documents` to see what I have handed to you. Read each document to its end, distil it into a "
        "runbook as the tool describes, and `publish` that. Tell me what you left out."
    )


PROMPTS = {
    "onboard": Prompt(
        "Write a first pack",
        "An interview that ends in services, clusters, runbooks and a DUTY.md.",
        _onboarding,
    ),
    "distil": Prompt(
        "Distil the handed documents",
        "Turn the documents from “Hand to my agent” into runbooks.",
        _distilling,
    ),
}
