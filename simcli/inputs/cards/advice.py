"""The lines that a scenario needs to read a designer's own headers and words.

Each is right, or has a blank in capitals to fill in. Nothing is guessed from a column's position.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from simcli.inputs.card_values import find_type, looks_like_ability, split_abilities
from simcli.inputs.cards.headers import IGNORE
from simcli.inputs.cards.labels import is_decorative
from simcli.inputs.cards.records import Reading, trait_fields
from simcli.inputs.cards.survey import SAMPLE, Survey, Unread
from simcli.inputs.errors import Fault, nearest, quoted, short_place, some
from simcli.inputs.names import fold, tidy
from simcli.inputs.rows.documents import yaml_scalar
from simcli.inputs.values import as_list

SOME_FIELD, _SOME_TYPE = "FIELD", "TYPE"
MOST_LINES = 50


def sure_field(survey: Survey, column: Unread) -> str:
    """The field that the column's values or its spelling leave no doubt of, if any."""
    texts = [text for text, _, _ in column.values[:SAMPLE]]
    if 2 * sum(bool(find_type(survey.spec, text)) for text in texts) > len(texts):
        return "type"
    if all(looks_like_ability(survey.spec, text) for text in texts):
        return "abilities"
    return survey.known.misspelling(column.header, [kind.name for kind in survey.spec.card_types], 0.85) or ""


def _may_be_names(survey: Survey, column: Unread) -> bool:
    """A few words, in every row, and never the same."""
    texts = {text for text, _, _ in column.values if re.fullmatch(r"[^\W\d]\S*( \S+){0,4}(?<!\.)", text)}
    is_decoration = column.header and is_decorative(column.header)
    return len(texts) == len(survey.reader.readings[:SAMPLE]) > 2 and not is_decoration


def mapping_fault(survey: Survey, lacking: list[str]) -> Fault:
    """Ends with the lines to add."""
    columns = [(column, sure_field(survey, column)) for column in list(survey.unread.values())[:MOST_LINES]]
    if "name" in lacking:
        columns = [(column, name or "name" * _may_be_names(survey, column)) for column, name in columns]
    rivals = Counter(name for _, name in columns) + Counter(set().union(*survey.given.values()))
    lines = "".join(
        f"\n      {column.key}: {name if name and rivals[name] == 1 else SOME_FIELD}"
        f"  # {', '.join(tidy(text)[:20] for text, _, _ in column.values[:3])}"
        for column, name in columns
        if name
        or not column.header
        or not (is_decorative(column.header) or survey.known.is_known(column.header))
    )
    message = f"no column gives {', '.join(lacking)}."
    if "type" in lacking and "type" not in rivals:
        message += (
            f" Add a 'type' column ({', '.join(kind.name for kind in survey.spec.card_types)}). If these "
            "cards are all of one type, name the file after it, or say so in the scenario: "
            f"'cards: [{{path: {yaml_scalar(short_place(survey.read.source))}, type: {_SOME_TYPE}}}]'."
        )
    elif not lines:
        message += f" Add each, or map one of yours in the scenario: 'columns: {{Your header: {lacking[0]}}}'"
    if lines:
        fill = f", with a field or {IGNORE} for each {SOME_FIELD}" if f": {SOME_FIELD}" in lines else ""
        message += (
            f" The fields are {', '.join(survey.known.fields)}. Rename the headers, or add this to the "
            f"scenario{fill}:\n    columns:{lines}"
        )
    return Fault(message, survey.read.source, "columns")


def idle_traits(survey: Survey) -> Iterator[Fault]:
    """In a designer's own game, a trait that no ability asks for is most likely a keyword of theirs."""
    cards = [(one, one.record.values) for one in survey.cards if one.record and survey.spec.fit]
    asked = fold(" ".join(line for _, values in cards for line in split_abilities(values.get("abilities"))))
    idle = {
        trait: (header, field)
        for reading, values in cards
        for header, field in trait_fields(reading).items()
        for trait in map(str, as_list(values.get(field)))
        if fold(f'"{trait}"') not in asked
    }
    if idle:
        header, field = next(iter(idle.values()))
        lines = "".join(f"\n        {yaml_scalar(trait)}: MEANING" for trait in list(idle)[:MOST_LINES])
        message = (
            f"nothing in play comes of {some(list(map(quoted, idle)), 3)} under {quoted(header)}. If they "
            f"are only labels, add 'columns: {{{header}: {field}}}' to the scenario. If they are keywords, "
            f"add this, with a keyword or an ability for each MEANING:\n    values:\n      abilities:{lines}"
        )
        yield Fault(message, survey.read.source, "idle_traits")


def types_fault(survey: Survey) -> Fault:
    """One for all the cards whose type is not known. A type is offered if it alone fits their fields."""
    holders: dict[str, list[Reading]] = defaultdict(list)
    for reading in survey.cards:
        if reading.record and not reading.type:
            holders[tidy(str(reading.record.values["type"]))[:100]].append(reading)
    kinds = [kind.name for kind in survey.spec.card_types]
    lines = ""
    for word, cards in list(holders.items())[:MOST_LINES]:
        fits = [{kind.name for kind in survey.reader.fitting_types(one.row)} for one in cards[:SAMPLE]]
        fitting = [name for name in kinds if all(name in fit for fit in fits)]
        options = nearest(word, fitting or kinds, 0.8) or ([] if survey.unknown_numbers else fitting)
        offer = options[0] if len(options) == 1 else _SOME_TYPE
        lines += f"\n        {yaml_scalar(word)}: {offer}  # {some([one.name[:40] for one in cards], 2)}"
    found = [f"{quoted(word)} is not a card type" if word else "a card has no type" for word in holders]
    fill = f", with one for each {_SOME_TYPE}" if f": {_SOME_TYPE}" in lines else ""
    message = (
        f"{some(found, 3)}. The types are {', '.join(kinds)}. Write those in the file, or add this to the "
        f"scenario{fill}:\n    values:\n      type:{lines}"
    )
    return Fault(message, next(iter(holders.values()))[0].row.where, "card_type")
