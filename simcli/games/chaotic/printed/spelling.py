"""From text as any list spells it to sentences of tokens."""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from lark import Token

from simcli.games.chaotic.declarations.cards import DISCIPLINES, ELEMENTS, TRIBES

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SIGNS = str.maketrans(
    dict.fromkeys("‐‑–—−", "-") | dict.fromkeys("’‘`´", "'") | dict.fromkeys("“”„", '"') | {"\r": "\n"}
)
_ICON = rf"(?:{'|'.join((*ELEMENTS, *DISCIPLINES, *TRIBES))}|energy|mc|mugic|(?:\w+[ _]?)?counter)"
_IMAGE = re.compile(r"""<img\b[^>]*?\balt=["']([^"']*)["'][^>]*>""", re.IGNORECASE)
_BREAK = re.compile(r"<\s*/?\s*(?:br|p|div|li)\b[^>]*>|\\n|\s[|•]\s|•", re.IGNORECASE)
_MARKUP = re.compile(r"</?[a-z][^>]*>|\[/?[biu]\]|\*+|(?<!\w)_+|_+(?!\w)", re.IGNORECASE)
_SYMBOL = re.compile(rf"\{{+\s*([\w' ]+?)\s*\}}+|:({_ICON}):|[\[(]({_ICON})[\])]", re.IGNORECASE)
_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
# What is in brackets is a reminder, unless it is a word or two, or sets a limit.
_NO_REMINDER = re.compile(r"(?is)\s*(?:\S+(?:\s+\S+)?\s*|(?:until|up to|max\w*|minimum|only|to a)\b.*)")
_SINGLE_QUOTES = re.compile(r"(?<=\s)'(\w(?:[^'\n]|\b'\b)*)'(?!\w)")
# A sentence ends at a full stop, which may stand inside closing quotes.
_SENTENCE = re.compile(r"""(?:"[^"]*[^".]"|[^".])*(?:"[^"]*\."|\.|".*|$)""")
# Where a list has lost its line breaks: keywords, and then another ability.
_KEYWORD = (
    r"(?:(?:Invisibility:? )?Strike|Swift|Recklessness|(?:Element )?(?:Fire|Air|Earth|Water)(?:proof)?"
    r"|(?:Support|Intimidate|Exhaust|Outperform):? (?:[Aa]ll )?\w+):? [0-9]+"
    r"|(?:Invisibility:? )?(?:Surprise|Disarm)|Range|Fluidmorph|Untargetable"
)
_RUN_ON = re.compile(rf"(?m)((?:^|(?<=\. )|(?<=Brainwashed: ))(?:(?:{_KEYWORD}),? +)++)(?=[A-Z]|[0-9]+ *M)")
# What is done with cards that have been turned up is part of the same action.
_SEQUEL = re.compile(
    r"(?i)\.\s+(?=(?:put|place) (?:one|1|them)\b(?! mugic| mc)|you (?:may|can) put that card"
    r"|(?:it|this) becomes)"
)
_WORD = re.compile(r"""'s\b|"[^"]*"|[0-9]+|[^\W\d]+(?:(?:'(?!s\b)|-)[^\W\d]+)*|\S""")
_AFTER_NAMED = re.compile(r"\bnamed ([A-Z][\w'-]*(?: (?:of |the )*[A-Z][\w'-]*)*)")

# Other ways to say the same, applied in this order to lower-case words with one space between them.
_WORDINGS = [
    (re.compile(rf"(?<!\S)(?:{found})(?!\S)"), meant)
    for found, meant in {
        r"can't|can not|may not": "cannot",
        r"can": "may",
        r"(do|does|did|is|are)n't": r"\1 not",
        r"did not": "do not",
        r"it 's": "it is",
        r"an": "a",
        r"is|are": "be",
        r"has": "have",
        r"does": "do",
        r"his or her|his|her": "their",
        r"he or she": "they",
        r"whenever|each time": "when",
        r"as long as": "while",
        r"which": "that",
        r"onto|into": "to",
        r"upon": "on",
        r"the target(?: creature)?(?! of| attack| mugic| creature| engaged| battlegear)": "targeted creature",
        r"the battlegear(?! equipped| on| card)": "that battlegear",
        r"the|also|already|immediately": "",
        r"start of": "beginning of",
        r"battle ?board": "board",
        r"battle": "combat",
        r"battle ?gears?": "battlegear",
        r"general discard": "discard",
        r"discard piles?": "discard",
        r"(mugic|attack|creature|battlegear|location) card": r"\1",
        r"(mugic|attack|creature|battlegear|location) cards": r"\1s",
        r"abilities": "ability",
        r"mugic ability(?= :| ,| to play)|mugic counters?": "mc",
        r"element(?:al)? types?|elements": "element",
        r"element (fire|air|earth|water)": r"\1",
        r"(\w+) proof|(\w+)-proof": r"\1\2proof",
        r"open|empty": "unoccupied",
        r"face[ -]?(up|down)": r"face-\1",
        r"non[ -](?!attack|elemental|discipline)(\S+)": r"non \1",
        r"dispels?|cancels?|^counter(?= target)": "negate",
        r"inflicts?|do(?= (?:[0-9]+|a additional|\+))": "deal",
        r"restores?|recovers?(?= [0-9]+)": "heal",
        r"placed?s?(?! with)": "put",
        r"(?:get|receive)(s?)": r"gain\1",
        r"(?:made|cast|used) by": "played by",
        r"(?<=be )cast": "played",
        r"casts?|makes?(?= a attack| each)": "play",
        r"extra|bonus|further": "additional",
        r"enemy|opponent 's(?= engaged| creature)": "opposing",
        r"your opposing|a opposing player": "opposing",
        r"opposing player": "opponent",
        r"your opponents?": "opponent",
        r"^players": "each player",
        # After "loses", a plain "gain" has another subject.
        r"((?:gain|lose|take|heal)s (?:\S+ ){1,8}?(?:and|then|,)) (gain|lose|take|heal|deal)": r"\1 anew \2",
        r"fewer": "less",
        r"greater": "more",
        r"&": "and",
        r"^(fire|air|earth|water) (flip|your|opposing|deal|heal|gain|look|destroy|remove|draw)": r"\1 : \2",
        r"(?:a additional )?\+ ([0-9]+)": r"a additional \1",
        r"(gains?|have|and|deals?) - ([0-9]+)": r"\1 \2 less",
    }.items()
]


@dataclass(frozen=True)
class Sentence:
    text: str
    opens_paragraph: bool


def sentences(text: str) -> Iterator[Sentence]:
    """Without markup and reminders, and with symbols as words."""
    text = unicodedata.normalize("NFKC", html.unescape(text)).translate(_SIGNS)
    text = _MARKUP.sub("", _SYMBOL.sub(_named, _BREAK.sub("\n", _IMAGE.sub(r"{\1}", text))))
    # Some lists put a symbol beside its word.
    text = re.sub(r"(?i)\b(?!mc\b)(\w+) +\0\1\b|\0(?!mc\b)(\w+) +\2\b", r"\1\2", text).replace("\0", "")
    text = re.sub(r"\s+(?=[.,:;])", "", _BRACKETS.sub(_unless_reminder, text))
    text = re.sub(r"(?<=\S) +(?:-+>?|=>|→)\s+", ": ", text.replace(":-", ":")).replace("::", ":")
    text = _SINGLE_QUOTES.sub(r'"\1"', text)
    # A line that stops in mid-sentence was only wrapped.
    text = re.sub(r"(?<=[,:;])\s+|\s+(?=(?:and|or|to|of|for|than|with|damage)\b)", " ", text)
    text = re.sub(r'; (?=(?:[^"]*"[^"]*")*[^"]*$)', ". ", text)
    text = re.sub(r"(?im)^(brainwashed)\s*$\s*", r"\1: ", text)
    text = _RUN_ON.sub(r"\1\n", text)
    text = _SEQUEL.sub(" ", text)
    for paragraph in text.split("\n"):
        found = [" ".join(one.split()).strip("-, ") for one in _SENTENCE.findall(paragraph.strip())]
        yield from (
            Sentence(one, not place) for place, one in enumerate(one for one in found if one.strip("."))
        )


def _unless_reminder(brackets: re.Match[str]) -> str:
    inside = brackets[1] or brackets[2] or ""
    if re.search(r"(?i)once \w+ turn", inside):
        return f". {inside}. "
    if _NO_REMINDER.fullmatch(inside):
        return f" {inside} "
    is_at_end = inside.endswith(".") and re.match(r" *[A-Z]", brackets.string[brackets.end() :])
    return ". " if is_at_end else " "


def _named(symbol: re.Match[str]) -> str:
    word = symbol[1] or symbol[2] or symbol[3]
    is_counter = word.lower() == "mugic" or word.lower().endswith("counter")
    return f" \0{'MC' if is_counter else word} "


def words_of(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(re.sub(r"(?<=s)'(?= )", "'s", text.translate(_SIGNS).casefold())))


def names_in(text: str) -> list[str]:
    return _AFTER_NAMED.findall(text.translate(_SIGNS))


class Speller:
    """`groups` has the tribes and types by each spelling, and `names` the creatures by their words."""

    def __init__(
        self, terminals: Mapping[str, str], groups: Mapping[str, str], names: Mapping[tuple[str, ...], str]
    ) -> None:
        self.terminals, self.groups, self.names = terminals, groups, names

    def tokens(self, text: str, own_names: Mapping[tuple[str, ...], str]) -> list[Token]:
        """`own_names` say what the card calls itself, such as "this creature"."""
        held: list[Token] = []
        words = " ".join(self._with_names_held(words_of(text.rstrip(".")), own_names, held))
        for found, meant in _WORDINGS:
            words, changes = found.subn(meant, words)
            words = " ".join(words.split()) if changes else words
        plain = words.split()
        if not plain:
            return []
        return [
            held[int(word[1:])] if word[0] == "§" else self._token(word, following)
            for word, following in zip(plain, [*plain[1:], ""], strict=False)
        ]

    def _with_names_held(
        self, words: tuple[str, ...], own_names: Mapping[tuple[str, ...], str], held: list[Token]
    ) -> Iterator[str]:
        start = 0
        while start < len(words):
            length, name = self._name_at(words[start : start + 10], own_names)
            if words[start].startswith('"') and len(words[start]) > 1:
                held.append(Token("QUOTE", words[start][1:-1].strip()))
                yield f"§{len(held) - 1}"
                # A comma of the sentence may stand inside the quotes.
                yield from [","] * words[start].endswith(',"')
            elif name.startswith("this ") and words[start - 1 : start] != ("named",):
                yield name
            elif name:
                held.append(Token("NAME", "" if name.startswith("this ") else name))
                yield f"§{len(held) - 1}"
            else:
                yield words[start].replace("§", "?")
            start += length

    def _name_at(self, words: tuple[str, ...], own_names: Mapping[tuple[str, ...], str]) -> tuple[int, str]:
        """A name that is made of the rules' own words is read as those."""
        for length in range(len(words), 0, -1):
            name = own_names.get(words[:length]) or self.names.get(words[:length])
            if name and (
                length > 2 or any(self._token(word, "").type == "UNKNOWN" for word in words[:length])
            ):
                return length, name
        return 1, ""

    def _token(self, word: str, following: str) -> Token:
        if word.isascii() and word.isdigit():
            return Token("NUMBER", int(word[:9]))
        for stem in (word, word.removesuffix("s")):
            if stem in self.terminals:
                return Token(self.terminals[stem], word)
            if stem in self.groups:
                return Token("GROUP", (self.groups[stem], stem != word))
        if word in _NUMBERS:
            return Token("NUMBER", _NUMBERS.index(word))
        if word in DISCIPLINES or word in ELEMENTS:
            return Token("DISCIPLINE" if word in DISCIPLINES else "ELEMENT", word)
        if word.removesuffix("proof") in ELEMENTS:
            return Token("PROOF", word)
        return Token("COUNTER" if following in ("counter", "counters") else "UNKNOWN", word)
