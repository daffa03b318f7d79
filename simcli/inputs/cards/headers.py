"""What each header of a card sheet, or key of a card, stands for."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache, lru_cache

from simcli.inputs.card_values import COMMON_FIELDS, type_spellings
from simcli.inputs.cards import labels
from simcli.inputs.cards.labels import is_decorative
from simcli.inputs.cells import column_letters
from simcli.inputs.errors import Fault, InputError, quoted, suggestion
from simcli.inputs.names import fold, squash, words
from simcli.inputs.values import as_list
from simcli.kernel.fields import CardType
from simcli.kernel.spec import GameSpec

IGNORE, PRINTING, SUBTITLE = "ignore", "set", "subtitle"

# Best evidence first. Of two headers for one field, only the better is read.
MAPPED, EXACT, SYNONYM, WEAK, LOOSE = range(5)

# Such as "Oracle text" and "Regeltext".
_KIND_OF_TEXT = re.compile(r"(?!con|alt|flavo|fluff|lore|story)[a-z]{2,12}text")
_LONGEST_HEADER = 100


@dataclass(frozen=True)
class Use:
    """With a `member`, the column is a flag that puts that value in a list field or the abilities."""

    field: str
    rank: int
    member: str = ""


class Headers:
    """The headers that a game knows. A header's meaning depends on the card's type."""

    def __init__(self, spec: GameSpec) -> None:
        self.spec = spec
        self._known = {kind.name: _keywords(spec, kind) | _spellings(kind, spec) for kind in spec.card_types}
        self._known[""] = _spellings(CardType("", "", ()), spec)
        self._filler = labels.FILLER | set(type_spellings(spec)) | set(words(spec.name))
        self._any = {key for known in self._known.values() for key in known}
        self.counted_keywords = {
            spelling
            for word in spec.vocabulary.keywords
            for spelling in word.spellings
            if any(part.kind in ("number", "amount") for part in word.parts)
        }
        self.is_known = lru_cache(maxsize=4096)(self._is_known)
        self.fields = list(
            dict.fromkeys([*COMMON_FIELDS, *(one.name for kind in spec.card_types for one in kind.fields)])
        )

    def _is_known(self, header: str) -> bool:
        if len(header) > _LONGEST_HEADER:
            return False
        return any(key in self._any for key in (squash(header), *self._shorter(header, "")))

    def uses(
        self, headers: tuple[str, ...], type_name: str, mapped: Mapping[int, Sequence[str]]
    ) -> dict[int, Use]:
        """By column, for cards of this type, or for all cards if it is empty."""
        known = self._known[type_name]
        prefix = _shared_prefix(headers)
        found: dict[int, Use] = {}
        for column, header in enumerate(headers):
            is_read = len(header) <= _LONGEST_HEADER and column not in translations(headers)
            use = self._use(header, known, prefix, type_name) if is_read else None
            if column in mapped:
                use = self._mapped_use(mapped[column], use, type_name)
            if use:
                found[column] = use
        best: dict[str, int] = {}
        for use in found.values():
            best[use.field] = min(use.rank, best.get(use.field, LOOSE))
        return {
            column: use
            for column, use in found.items()
            if use.rank == best[use.field] or self._adds_up(use.field, type_name)
        }

    def field_of(self, header: str, type_name: str) -> str:
        """What this header alone would give, or nothing."""
        use = self.uses((header,), type_name, {}).get(0)
        return use.field if use else ""

    def _mapped_use(self, targets: Sequence[str], by_header: Use | None, type_name: str) -> Use | None:
        """The first target that the type has. A type with none keeps the number that the header names."""
        if IGNORE in targets:
            return None
        readable = {SUBTITLE, PRINTING, *(use.field for use in self._known[type_name].values())}
        if target := next((name for name in targets if name in readable), None):
            return Use(target, MAPPED)
        own = self.spec.card_type(type_name).fields if type_name else ()
        is_number = by_header and any(one.name == by_header.field and one.kind == "number" for one in own)
        return by_header if is_number else None

    def _adds_up(self, name: str, type_name: str) -> bool:
        """Whether several columns of this field are read together."""
        own = self.spec.card_type(type_name).fields if type_name else ()
        return name == "abilities" or any(one.name == name and one.kind == "list" for one in own)

    def _use(self, header: str, known: dict[str, Use], prefix: str, type_name: str) -> Use | None:
        if use := known.get(squash(header)):
            return use
        if re.fullmatch(r"(?i)set[._](name|code)", header):
            return Use(PRINTING, LOOSE)
        if squash(header) in self._any or is_decorative(header.removeprefix(prefix)):
            return None
        for key in self._shorter(header, prefix):
            if use := known.get(key):
                return replace(use, rank=LOOSE)
        *start, last = words(header) or [""]
        use = known.get("".join(start))
        if use and last.isdigit() and self._adds_up(use.field, type_name):
            return use
        group, _, member = re.sub(r"[.:_]", ":", header, count=1).partition(":")
        use = known.get(squash(group))
        if use and member and use.field != "abilities" and self._adds_up(use.field, type_name):
            return Use(use.field, LOOSE, member.strip())
        return None

    def _shorter(self, header: str, prefix: str) -> list[str]:
        """The header without its group, its note in brackets, a prefix that others share, or filler words."""
        bare = re.sub(r"\(.*\)|\[.*\]", "", header.removeprefix(prefix))
        found = []
        for part in (bare, bare.rpartition(".")[2]):
            for ends in ((0, -1), (-1, 0)):
                kept = [labels.SHORT_FORMS.get(word, word) for word in words(part)]
                found.append("".join(kept))
                for end in ends:
                    while len(kept) > 1 and kept[end] in self._filler:
                        kept.pop(end)
                        found.append("".join(kept))
        if _KIND_OF_TEXT.fullmatch(squash(bare)) and not is_decorative(bare):
            found.append("text")
        return found

    def misspelling(self, header: str, type_names: list[str], likeness: float = 0.75) -> str | None:
        """The field that an unknown header nearly names."""
        if is_decorative(header):
            return None
        known = {
            key: use
            for name in ("", *type_names)
            for key, use in self._known[name].items()
            if use.rank < WEAK
        }
        near = get_close_matches(squash(header[:_LONGEST_HEADER]), known, n=1, cutoff=likeness)
        return known[near[0]].field if near else None

    def mapped(self, headers: tuple[str, ...], columns: Mapping[str, object]) -> dict[int, list[str]]:
        """The columns that a scenario's map names. Each entry is `header: field`, or the other way round."""
        found: dict[int, list[str]] = {}
        for key, value in columns.items():
            for other in map(str, as_list(value) or [IGNORE]):
                for header, name in ((key, other), (other, key)):
                    column = _column(header, headers)
                    if column is not None and (target := self.target(name)):
                        found.setdefault(column, []).append(target)
                        break
        return found

    def target(self, name: str) -> str | None:
        return next(
            (one for one in (*self.fields, IGNORE, PRINTING, SUBTITLE) if squash(one) == squash(name)), None
        )

    def check_map(self, columns: Mapping[str, object], where: str) -> None:
        faults = [
            Fault(
                f"columns: {quoted(other)} is not a field. {suggestion(other, [*self.fields, IGNORE])}", where
            )
            for key, value in columns.items()
            for other in map(str, as_list(value))
            if not self.target(key) and not self.target(other)
        ]
        if faults:
            raise InputError(*faults)


@cache
def headers_of(spec: GameSpec) -> Headers:
    return Headers(spec)


def _keywords(spec: GameSpec, kind: CardType) -> dict[str, Use]:
    """A keyword may have a column of its own."""
    keywords = spec.vocabulary.keywords if kind.has_abilities and not spec.text_reader else ()
    return {squash(one): Use("abilities", SYNONYM, one) for word in keywords for one in word.spellings}


def _spellings(kind: CardType, spec: GameSpec) -> dict[str, Use]:
    """Later groups override earlier ones."""
    own = "abilities" if kind.has_abilities else "text"
    # Where printed text is played, it is what a list calls a card's ability.
    written = "text" if spec.text_reader else own
    groups = [
        (labels.WEAK_NAMES, Use("name", WEAK)),
        (labels.WEAK_TYPES, Use("type", WEAK)),
        (labels.WEAK_TEXTS, Use("text", WEAK)),
        (labels.SUBTITLES, Use(SUBTITLE, SYNONYM)),
        (labels.SETS, Use(PRINTING, SYNONYM)),
        (labels.KEYWORDS, Use(written, WEAK)),
        (labels.ABILITIES, Use(written, SYNONYM)),
        (labels.TEXTS, Use("text", SYNONYM)),
    ]
    for one in kind.fields:
        if one.name == kind.cost and one.required:
            groups.append((labels.COSTS, Use(one.name, WEAK)))
        if one.kind == "list" and "traits" in one.synonyms:
            groups.append((labels.TRAITS, Use(one.name, SYNONYM)))
        if one.kind == "list":
            groups += [
                (frozenset(map(squash, (choice, *spellings))), Use(one.name, SYNONYM, choice))
                for choice, spellings in one.choices.items()
            ]
    groups += [(labels.NAMES, Use("name", SYNONYM)), (labels.TYPES, Use("type", SYNONYM))]
    groups += [(frozenset(map(squash, one.synonyms)), Use(one.name, SYNONYM)) for one in kind.fields]
    names = ["name", "type", "text", own, *(one.name for one in kind.fields)]
    groups += [(frozenset([squash(name)]), Use(name, EXACT)) for name in names]
    return {key: use for keys, use in groups for key in keys}


@lru_cache(maxsize=256)
def translations(headers: tuple[str, ...]) -> frozenset[int]:
    """Columns such as "subtype_pt" beside "subtype", or after "subtype_en"."""
    stems = []
    for header in headers:
        kept = words(header[:_LONGEST_HEADER])
        language = ""
        while len(kept) > 1 and kept[-1] in labels.LANGUAGES:
            language = kept.pop()
        stems.append(("".join(kept), language))
    originals = {stem for stem, language in stems if language in ("", "en", "eng")}
    return frozenset(
        column
        for column, (stem, language) in enumerate(stems)
        if stem in originals and language not in ("", "en", "eng")
    )


def _shared_prefix(headers: tuple[str, ...]) -> str:
    """Such as "ch_" when most headers start with it."""
    starts = Counter(found.group() for header in headers if (found := re.match(r"[^\W_]+[_$:.]", header)))
    prefix, count = starts.most_common(1)[0] if starts else ("", 0)
    return prefix if count >= max(3, len(headers) // 2) else ""


def _column(key: str, headers: tuple[str, ...]) -> int | None:
    """By header, or by a position that counts from 1, or by a spreadsheet's letter."""
    for same in (fold, squash):
        wanted = same(key)
        for column, header in enumerate(headers):
            if wanted and same(header) == wanted:
                return column
    positions = (column for column in range(len(headers)) if key in (str(column + 1), column_letters(column)))
    return next(positions, None)
