"""Reads decks from YAML, JSON and XML, in the shapes that people and deck builders give them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache

from simcli.inputs.cards.labels import IDS, NAMES, WEAK_NAMES, is_quantity
from simcli.inputs.cells import Text, mark, place
from simcli.inputs.decks.entries import SURE
from simcli.inputs.decks.lines import ABOUT_KEYS, TITLE_KEYS, LineReader
from simcli.inputs.decks.notation import is_count, read_line, read_name
from simcli.inputs.decks.reader import DeckReader
from simcli.inputs.errors import nearest, quoted, suggestion
from simcli.inputs.names import labels, squash
from simcli.inputs.values import is_blank

# Beside one of these, another list that names cards is a wish list or the like.
_WHOLE_LISTS = labels("cards, deck, main, main deck, mainboard, deck list, entries, slots, card list")
_CARD_LISTS = _WHOLE_LISTS | labels("items, contents, contained objects, card ids")
_DECK_LISTS = labels("decks, deck lists, saved decks, mazzi, talie, baralhos")
# Tabletop Simulator's "Name" is the kind of object.
_NICKNAME = labels("nickname")
_CARD_WRAPPERS = NAMES | WEAK_NAMES - {"cards"} | labels("data, info, definition")
Node = Mapping[str, object]


def _fields(node: Node, prefix: str = "") -> Iterator[tuple[str, object]]:
    """The outer ones first. XML holds even a lone value in a list."""
    values = {key: one[0] if isinstance(one, list) and len(one) == 1 else one for key, one in node.items()}
    yield from ((f"{prefix}{key}", one) for key, one in values.items() if not isinstance(one, Mapping))
    for key, value in values.items():
        yield from _fields(value, f"{prefix}{key}.") if isinstance(value, Mapping) else ()


def _title(node: object) -> str:
    pairs = list(node.items()) if isinstance(node, Mapping) else []
    titles = (one for keys in (_NICKNAME, TITLE_KEYS) for key, one in pairs if squash(key) in keys)
    return next((title for title in titles if isinstance(title, str)), "")


class DocumentReader:
    def __init__(self, deck: DeckReader, is_xml: bool = False) -> None:
        self._deck, self._lines = deck, LineReader(deck)
        self._is_card_text = cache(lambda text: bool(deck.index.by_id(text) or read_line(deck.index, text)))
        # Outside Cockatrice's XML, a card's number is its place in a set.
        self._count_keys = labels("n, q, x, num, number" if is_xml else "n, q, x")

    def read(self, node: object, where: str, of_decks: bool = False) -> None:
        """With `of_decks`, each titled item of a list is surely a deck."""
        where = place(where, node)
        if isinstance(node, Mapping):
            self._mapping(node, where, is_item=False)
        elif isinstance(node, list | tuple):
            self._list(list(node), where, of_decks)
        elif isinstance(node, Text) and "\n" in node.strip():
            lines = [
                Text(line).at(node.origin, node.line and node.line + row, -1, (*node.path, row))
                for row, line in enumerate(node.split("\n"), 1)
            ]
            self._deck.findings.contents.append(lines)
            mark(node)
            self._lines.read_all(lines)
        elif is_count(node) and not self._deck.index.find(str(node)):
            self._entry({"id": node if isinstance(node, str) else str(node)}, where)
        elif not is_blank(node):
            for line in filter(None, str(node).split("\n")):
                self._lines.read(node, text=line, where=where)

    def _list(self, items: list[object], where: str, of_decks: bool) -> None:
        if sorted(map(is_count, items)) == [False, True]:
            name, count = sorted(items, key=is_count)
            if isinstance(name, str) and not self._deck.index.find(str(count)):
                self._entry({"name": name, "quantity": count}, where)
                return
        for number, item in enumerate(items, 1):
            if isinstance(item, Mapping):
                title = _title(item) or f"{self._deck.name} {number}"
                is_deck = of_decks and bool(_title(item) or items[1:]) and self._has_list(item)
                self._mapping(item, place(where, item), True, title, is_deck)
            else:
                self.read(item, where)

    def _is_card(self, text: object) -> bool:
        return isinstance(text, str) and self._is_card_text(text)

    def _is_zone(self, key: str) -> bool:
        return self._deck.is_heading(key) or squash(key) in _CARD_LISTS

    def _has_list(self, node: Node) -> bool:
        return any(squash(key) in _CARD_LISTS and isinstance(node[key], list | Mapping) for key in node)

    def _holds_cards(self, node: object) -> bool:
        """Whether a known card is named in it, or something has a count and a name or an id."""
        if isinstance(node, Mapping):
            if any(map(is_quantity, node)) and any(squash(key) in NAMES | IDS for key in node):
                return True
            return any(self._holds_cards(key) or self._holds_cards(node[key]) for key in node)
        if isinstance(node, list | tuple):
            return any(map(self._holds_cards, node))
        return isinstance(node, str) and not node.isdigit() and any(map(self._is_card, node.split("\n")[:50]))

    def _name_key(self, fields: Node) -> str:
        """Of the card itself, or of a `card` inside it. A known card's name wins."""
        keys = [
            key
            for group in (_NICKNAME, NAMES, WEAK_NAMES)
            for key, value in fields.items()
            if squash(key.rpartition(".")[2]) in group and isinstance(value, str) and value
            if "." not in key or (squash(key.partition(".")[0]) in _CARD_WRAPPERS and ".set." not in key)
        ]
        return max(keys, key=lambda key: bool(read_name(self._deck.index, str(fields[key]))), default="")

    def _is_entry(self, node: Node, is_item: bool) -> bool:
        fields = dict(_fields(node))
        name = fields.get(self._name_key(fields))
        is_known = name is not None and read_name(self._deck.index, str(name)) is not None
        lists = [key for key in node if isinstance(node[key], list | Mapping) and node[key]]
        if any(self._is_zone(key) and (not is_known or self._holds_cards(node[key])) for key in lists):
            return False
        # XML's <zone name="main"> holds a list of <card>, and an entry may wrap one card.
        if is_known:
            return not isinstance(node.get("card"), list)
        if any(self._holds_cards(node[key]) for key in lists) or any(map(self._is_card, node)):
            return False
        is_named = name is not None or any(squash(key.rpartition(".")[2]) in IDS for key in fields)
        has_count = any(map(is_quantity, node))
        return (is_named or has_count) if is_item else (is_named and has_count)

    def _entry(self, node: Node, where: str, name: object = None) -> None:
        fields = dict(_fields(node))
        mark(node, "it is beside a card's name")
        name = fields.pop(self._name_key(fields), name)
        keys = [*filter(is_quantity, fields), *(key for key in fields if squash(key) in self._count_keys)]
        self._deck.add_fields(name, fields.pop(keys[0]) if keys else None, fields, where)

    def _mapping(self, node: Node, where: str, is_item: bool, title: str = "", is_deck: bool = False) -> None:
        """An entry; or a deck or a part of one."""
        if "Nickname" in node and not {"CardID", "ContainedObjects"} & node.keys():
            return
        if self._is_entry(node, is_item):
            self._entry(node, where)
            return
        has_list = any(squash(key) in _WHOLE_LISTS and self._holds_cards(node[key]) for key in node)
        has_counts = any(map(self._is_card, node)) or all(map(is_count, node.values()))
        with self._deck.section(title, SURE if is_deck else None):
            for key, value in node.items():
                if isinstance(value, list | tuple | Mapping):
                    self._collection(key, value, place(where, key), has_list)
                elif is_item and len(node) == 1 and not (self._is_card(key) and is_count(value)):
                    # YAML splits an unquoted "2 Vex: Reborn" at its colon.
                    self._lines.read(value, text=key if is_blank(value) else f"{key}: {value}", where=where)
                else:
                    self._scalar(key, value, place(where, key), has_counts)

    def _collection(self, key: str, value: object, where: str, is_spare: bool) -> None:
        deck, zones = self._deck, [zone.name for zone in self._deck.referee.spec.zones]
        if squash(key) in _DECK_LISTS and isinstance(value, Mapping):
            for name, cards in value.items():
                with deck.section(_title(cards) or name, SURE):
                    self.read(cards, where)
        elif self._is_zone(key) or squash(key) in _DECK_LISTS or (key == "card" and isinstance(value, list)):
            with deck.section(key if deck.is_heading(key) else ""):
                self.read(value, where, of_decks=squash(key) in _DECK_LISTS)
        elif isinstance(value, Mapping) and not is_spare and self._is_entry({"name": key, **value}, False):
            self._entry(value, where, key)
        elif self._holds_cards(value) and nearest(key, zones, 0.75):
            deck.fault(f"{quoted(key)} is not a zone. {suggestion(key, zones)}", where)
        elif self._holds_cards(value) and not is_spare:
            with deck.section(_title(value) or key):
                self.read(value, where)

    def _scalar(self, key: str, value: object, where: str, has_counts: bool) -> None:
        deck, is_about = self._deck, squash(key) in ABOUT_KEYS
        if self._is_card(key) or (has_counts and is_count(value) and not is_about and not self._is_zone(key)):
            name = deck.index.find(key) or deck.index.by_id(key) or key
            deck.add_fields(name, "" if value is None else value, {}, where)
        elif self._is_zone(key) and (self._is_card(value) or not (is_about or is_count(value))):
            with deck.section(key if deck.is_heading(key) else ""):
                self.read(value, where)
        elif is_about:
            mark(value, "it is about the deck")
        elif "\n" in str(value).strip() and self._holds_cards(value):
            with deck.section(key):
                self.read(value, where)
