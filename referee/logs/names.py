"""Finding a ruleset by what people call it."""

from collections.abc import Callable, Sequence

from referee.errors import RefereeError
from referee.logs.arguments import MARKS
from referee.logs.tokens import words_of
from referee.logs.vocabulary import Vocabulary, plain
from referee.messages import Message
from referee.spelling import did_you_mean, fold


def ruleset_called(name: str, ids: Sequence[str], names: Callable[[], Vocabulary]) -> str:
    """The `names` of all the games are read only if this is no id, however it is accented."""
    for id in ids:
        if fold(id) == fold(name).replace(" ", "-"):
            return id
    vocabulary = names()
    words = [word for word in words_of(name) if word not in MARKS]
    idle = vocabulary.book("idle", "rules")
    starts = [0, *(end for _, end in idle.at(words, 0))]
    meant = (id for at in starts for id in vocabulary.book("rulesets").whole(words[at:]))
    found = sorted({*meant} & {*ids})
    if len(found) == 1:
        return found[0]
    if found:
        raise RefereeError(
            Message("'{name}' may be any of {ids}; write one", name=name, ids=", ".join(found))
        )
    known = [*ids, *(plain(phrase) for *_, phrase in vocabulary.phrases("rulesets"))]
    alike = [each for each in known if fold(each)[:2] == fold(name)[:2]]
    hint = did_you_mean(name, alike, 0.75) or Message("; 'referee rules' lists them")
    raise RefereeError(Message("there is no ruleset '{name}'{hint}", name=name, hint=hint))
