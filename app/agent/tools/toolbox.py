"""How a plain function becomes a tool, with no word of MCP or of a transport."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from app.agent.conversation import Conversation
from app.agent.reading import BAD_ARGUMENT
from app.core import paths
from app.core.messages import Refusal, msg


class Arguments(BaseModel):
    """Nothing unknown is taken and nothing is converted. A field's docstring describes it to the model."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, use_attribute_docstrings=True)


@dataclass(frozen=True)
class Reply:
    """The same result twice, since some hosts show a model only the one and some only the other."""

    data: Mapping[str, object]
    text: str
    picture: bytes | None = None


Given = TypeVar("Given", bound=Arguments)
Handler = Callable[[Conversation, Given], Reply]


@dataclass(frozen=True)
class Tool:
    name: str
    arguments: type[Arguments]
    handler: Handler[Any]
    writes: bool

    @property
    def description(self) -> str:
        return inspect.getdoc(self.handler) or ""

    @property
    def schema(self) -> dict[str, Any]:
        return self.arguments.model_json_schema(schema_generator=_Plain)

    def call(self, conversation: Conversation, given: Mapping[str, object]) -> Reply:
        """A null counts as an argument that was left out, which is how some hosts send those."""
        known = self.arguments.model_fields
        given = {name: value for name, value in given.items() if value is not None or name not in known}
        try:
            arguments = self.arguments.model_validate(given)
        except ValidationError as error:
            raise self._refusal(error) from None
        return self.handler(conversation, arguments)

    def _refusal(self, error: ValidationError) -> Refusal:
        faults = error.errors(include_input=False)
        fault = next((each for each in faults if each["type"] == "extra_forbidden"), faults[0])
        name = paths.printable(".".join(map(str, fault["loc"]))[:200])
        if fault["type"] == "extra_forbidden":
            known = ", ".join(self.arguments.model_fields) or "none"
            message = msg(
                "{tool} has no argument {name}. It takes: {known}.", tool=self.name, name=name, known=known
            )
        else:
            message = msg("{field}: {fault}.", field=name or self.name, fault=fault["msg"])
        return Refusal(BAD_ARGUMENT, message)


class Toolbox(dict[str, Tool]):
    """By name."""

    def offers(
        self, name: str, arguments: type[Given], *, writes: bool = False
    ) -> Callable[[Handler[Given]], Handler[Given]]:
        """A decorator. The function's docstring describes the tool to the model. It may raise `Refusal`."""

        def register(handler: Handler[Given]) -> Handler[Given]:
            self[name] = Tool(name, arguments, handler, writes)
            return handler

        return register


class _Plain(GenerateJsonSchema):
    """Every conversation pays for these schemas in tokens, and some hosts refuse `anyOf`."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        return (
            super().default_schema(schema) if schema.get("default") else self.generate_inner(schema["schema"])
        )
