"""What `gunbai check` says of a force, or of each in a roster."""

from functools import reduce

from gunbai.engine.documents import Json
from gunbai.engine.errors import InvalidData, quote
from gunbai.engine.file_report import FileReport, Listed
from gunbai.engine.message import Message, say
from gunbai.wargames.warcaster.content import forces, legality
from gunbai.wargames.warcaster.content.built_in import CONTENT, Entry
from gunbai.wargames.warcaster.content.matching import Imported
from gunbai.wargames.warcaster.core.profiles import CUSTOM, STATS, Stat
from gunbai.wargames.warcaster.table import scenery


def report(found: list[Imported]) -> FileReport:
    notes = [say("import-choice", count=len(found))] * (len(found) > 1)
    entries: list[Listed] = []
    refused: list[InvalidData] = []
    for imported in found:
        force = imported.force
        size = legality.smallest_size(force, CONTENT)
        notes.append(say("import-summary", name=force.name, units=len(force.units), size=size))
        notes += imported.notes
        entries += map(_unit, force.units)
        cyphers = forces.cyphers_of(force, CONTENT)
        for name in dict.fromkeys(
            [*(it for it in force.rack if it not in imported.added), *force.cyphers]
        ):
            cypher = cyphers[name]
            is_enforced = name not in force.cyphers or force.cyphers[name].enforced
            school, text = (
                say(f"name-{cypher.school}"),
                scenery.cypher_card(cypher, CONTENT)["text"],
            )
            entries.append(Listed(say(f"name-{name}"), [_line(school, text)], is_enforced))
        outer = quote(force.name) if len(found) > 1 else ""
        refused += [fault.inside(outer) for fault in forces.faults(force, size, CONTENT)]
    return FileReport(notes, entries, refused)


def _unit(entry: Entry) -> Listed:
    card = scenery.unit_card(entry, CONTENT)
    facts = [
        say("check-models", count=card["size"]),
        say("cost", cost=card["cost"]),
        say("health", left=card["health"], whole=card["health"]),
        *(
            say("check-stat", stat=stat, amount=card["stats"][stat])
            for stat in (*STATS[: Stat.POW], "relay")
            if card["stats"][stat]
        ),
    ]
    text = [_line(say(f"name-{card['kind']}"), [fact.to_json() for fact in facts])]
    rules = (*card["weapons"], *card["abilities"])
    text += [_line(_name(rule), rule["text"]) for rule in rules if rule["text"]]
    return Listed(_name(card), text, enforced=not card["unenforced"])


def _name(card: Json) -> str | Message:
    return (
        str(card["name"]) if card.get("name") or card["id"] == CUSTOM else say(f"name-{card['id']}")
    )


def _line(name: str | Message, parts: list[Json]) -> Message:
    text = reduce(lambda first, rest: say("check-pair", first=first, rest=rest).to_json(), parts)
    return say("check-line", name=name if isinstance(name, str) else name.to_json(), text=text)
