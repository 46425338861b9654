"""A game's JSON Schema for packs, made by pydantic from the dataclasses that read them."""

from contextlib import suppress
from functools import cache
from typing import Annotated, Any, Final, Literal, NotRequired

from pydantic import ConfigDict, TypeAdapter, with_config
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypedDict

from gunbai.engine import looks, packs, wording
from gunbai.engine.documents import JsonObject
from gunbai.engine.game import AnyGame
from gunbai.engine.message import say
from gunbai.engine.schema import Between
from gunbai.play.pack_file import packing_of
from gunbai.wargames import GAME_IDS, find_game

_PICTURE: Final = {"$ref": "#/$defs/Picture"}


class _ForToml(GenerateJsonSchema):
    """TOML has no null: a key is left out instead."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def nullable_schema(self, schema: Any) -> JsonObject:
        return self.generate_inner(schema["schema"])


def published() -> dict[str, tuple[AnyGame, str]]:
    """By its path beside the page: each schema's game and language."""
    return {
        f"schemas/{game.id}{'' if language == 'en' else f'.{language}'}.json": (game, language)
        for game in map(find_game, GAME_IDS)
        if game.packing is not None
        for language in wording.LANGUAGES
    }


@cache
def of(game: AnyGame, language: str = "en") -> JsonObject:
    """It checks each entry's shape. Only `gunbai check` sees whether entries fit together."""
    sections = packing_of(game).sections
    fields: JsonObject = {
        "game": NotRequired[Literal[game.id]],
        "version": Literal[packs.VERSION],
        "name": NotRequired[Annotated[str, Between(0, packs.LONGEST_NAME)]],
        **{name: NotRequired[dict[str, it.shape]] for name, it in sections.items()},  # type: ignore[name-defined]
    }
    shape = with_config(ConfigDict(extra="forbid"))(TypedDict("Pack", fields))  # type: ignore[operator]
    whole = TypeAdapter(shape).json_schema(schema_generator=_ForToml)
    shapes = whole.setdefault("$defs", {})
    for name, section in sections.items():
        table = whole["properties"][name]
        _word(table, "title", game, language, f"pack-label-{name}")
        _word(table, "description", game, language, f"pack-section-{name}")
        table["maxProperties"] = packs.MOST_ENTRIES
        # Listing the built-in ids lets an editor complete them.
        table["properties"] = dict.fromkeys(section.built_in, table["additionalProperties"])
        if not section.is_open:
            table["additionalProperties"] = False
    for title, record in [("Pack", whole), *shapes.items()]:
        # A docstring is for whoever reads the source.
        record.pop("description", None)
        record["additionalProperties"] = False
        for key, field in record["properties"].items():
            if key == "picture":
                field = record["properties"][key] = dict(_PICTURE)
            if field.get("default", ...) is None:
                del field["default"]
            for keyword, kind in (("title", "pack-label"), ("description", "pack-key")):
                own, usual = f"{kind}-{title.lower()}-{key}", f"{kind}-{key}"
                _word(field, keyword, game, language, own, usual)
    shapes["Picture"] = {
        "anyOf": [{"enum": list(looks.icons())}, {"type": "string", "pattern": looks.KANJI}]
    }
    title = wording.render(say("game-title"), language, game.id)
    return {"$schema": _ForToml.schema_dialect, **whole, "title": title}


def _word(field: JsonObject, keyword: str, game: AnyGame, language: str, *message_ids: str) -> None:
    """With the first of the messages that the game has."""
    for message_id in message_ids:
        with suppress(wording.MissingWords):
            field.setdefault(keyword, wording.render(say(message_id), language, game.id))
