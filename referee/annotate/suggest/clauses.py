"""Where a clause ends, and what kind it is, as far as its words show."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from spacy.tokens import Doc, Token

from referee.annotate.markup import trimmed
from referee.annotate.suggest.tokens import Phrases, analysed
from referee.edition.lemmas import Span

# A phrase stands for all its inflections. One of no kind hides a shorter cue inside it.
_CUES = {
    "fr": {
        "prohibition": """interdit, défendu, ne peut, ne peuvent, ne doit, ne faut, pas permis,
            pas le droit, plus le droit, ne pas pouvoir""",
        "obligation": """tenu de, tenu d', tenus de, obligé, obligatoire, forcé de, forcé d', doit,
            il faut, obligation""",
        "permission": """peut, le droit de, le droit d', permis, dispensé, libre de, la faculté,
            pas obligé, pas forcé, pas tenu, à son choix""",
        "penalty": """amende, peine, puni, punition, pénalité, renonce, faute, perd son
            droit, fait école, sous peine""",
        "payment": """paie, paye, payer, paiement, reçoit, gagne, gain, perte, fiche, jeton, enjeu,
            mise, consolation, tarif, fait la bête, doit payer""",
        "definition": """appelle, appelé, nomme, se compose, consiste, se dit, signifie, on entend,
            l'emporte, annulé, enlevé par, se joue, valeur, le nom de""",
        "procedure": """distribue, tire, au sort, donneur, bat les cartes, mêle, commence,
            recommence, retourne, continue, la main passe, la parole, ensuite, puis""",
        "advice": """il est bon, conseil, prudent, prudence, il vaut mieux, habile, convenable,
            avantageux, avoir soin""",
        "history": "origine, inventé, autrefois, siècle, ancien, jadis, à la mode, vient de l'",
        "": "son devoir, le devoir, leur devoir, du devoir, peut-être, à peine, c'est-à-dire",
    },
    "ru": {
        "prohibition": """нельзя, запрещается, запрещено, не может, не разрешается, не должен,
            не допускается, не имеет права, воспрещается, можно только""",
        "obligation": "обязан, должен, нужно, надо, обязательно, необходимо, надлежит",
        "permission": """можно, может, разрешается, вправе, имеет право, дозволяется, не обязан,
            не обязательно""",
        "penalty": "штраф, ревок, фальшренонс, наказание, наказывается, ремиз, лабет",
        "payment": """платит, платеж, оплачивается, получает, фишка, ставка, ставит, пулька,
            стоимость, консоляция, выигрывает""",
        "definition": "называется, называемый, является, состоит, старшинство, играется, старший",
        "procedure": "сдает, сдатчик, раздает, тасует, вскрывает, начинает, затем, по очереди",
        "advice": "советуем, рекомендуется, выгодно, лучше",
        "history": "век, происхождение, опубликован, первоначальный, руководство, версия, позже",
    },
    "en": {
        "prohibition": "must not, may not, cannot, forbidden, not allowed, shall not, no one may",
        "obligation": "must, is bound to, obliged, shall, has to",
        "permission": "may, allowed, need not, entitled, at liberty",
        "penalty": "penalty, forfeit, revoke, fined",
        "payment": "pay, receive, stake, win, counters, fiches",
        "definition": "is called, consists, rank, means, is played",
        "procedure": "dealer, shuffle, cut, begin, then",
        "advice": "advisable, wise, prudent, had better",
        "history": "origin, invented, century, formerly",
    },
}
# A rule's force is in its modal verb, whatever else it speaks of.
_WEIGHTS = {"prohibition": 3.0, "obligation": 2.5, "penalty": 2.2, "permission": 2.1}
_ABBREVIATIONS = "art cf chap ex fig fr m mm mme no p pag st v voy vol гл им назв напр см ст стр фр"
_OPENERS, _CLOSERS = "([«“", ")]»”"
_LINKS = ("mais", "но", "but")
# What only explains or completes the words before it.
_CONTINUES = re.compile(r"(?:et|alors|puis|car|ce qui|ceci|après quoi|[cC]['’]est|Ainsi|а|и|то)\b")
SHORTEST = 4


class Guess(NamedTuple):
    """`cue` is the words that suggest the kind, and is empty where the kind is a mere default."""

    kind: str
    cue: str


@cache
def _cues(language: str) -> Phrases:
    kinds = _CUES.get(language.partition("-")[0], {})
    cues = ((k, " ".join(cue.split())) for k, each in kinds.items() for cue in each.split(","))
    return Phrases(((kind or "none", cue) for kind, cue in cues), language)


def kind_of(text: str, language: str) -> Guess:
    found = [cue for cue in _cues(language).find(text) if cue.label_ != "none"]
    if not found:
        return Guess("definition" if len(text.split()) >= SHORTEST else "heading", "")
    counts = Counter(cue.label_ for cue in found)
    kind = max(counts, key=lambda kind: _WEIGHTS.get(kind, 1.5) + 0.3 * counts[kind])
    return Guess(kind, next(cue.text for cue in found if cue.label_ == kind))


def clauses_of(text: str, language: str) -> list[Span]:
    """The spans of a paragraph's clauses, which together hold all its words."""
    doc = analysed(text, language)
    cuts = [0, *(token.idx for token in _starts(doc)), len(text)]
    return [trimmed(text, span) for span in pairwise(cuts)] if text else []


def _starts(doc: Doc) -> Iterator[Token]:
    depth = words = 0
    for before, token in pairwise(doc):
        words += before.is_alpha
        # OCR loses closing brackets, so a bracket holds only to the end of its sentence.
        depth = max(depth + (before.text in "([") - (before.text in ")]"), 0)
        if not words or not before.whitespace_ or token.text in _CLOSERS:
            continue
        stop = before
        while stop.i and stop.text in _CLOSERS + '"':
            stop = stop.nbor(-1)
        if _CONTINUES.match(doc[token.i : token.i + 4].text):
            continue
        if _ends_sentence(stop, token) or (not depth and _parts(stop, token, words)):
            yield token
            depth = words = 0


def _ends_sentence(stop: Token, token: Token) -> bool:
    if stop.text[0] not in ".!?…" or not stop.i:
        return False
    last = stop.nbor(-1)
    is_short = last.norm_ in _ABBREVIATIONS.split() or (len(last) == 1 and last.is_alpha)
    if stop.text == "." and is_short and not last.whitespace_:
        return False
    opening = token.doc[token.i : token.i + 3].text.lstrip(f"{_OPENERS}— ")
    return opening[:1].isupper() or (token.is_digit and last.is_alpha) or _is_list_number(token)


def _parts(stop: Token, token: Token, words: int) -> bool:
    if stop.text in ";:" and _is_list_number(token):
        return True
    rest = re.split(r"[.;!?]", token.doc[token.i : token.i + 2 * SHORTEST].text)[0]
    is_long = words >= SHORTEST and len(rest.split()) >= SHORTEST
    return stop.text == ";" and (is_long or token.norm_ in _LINKS)


def _is_list_number(token: Token) -> bool:
    return token.is_digit and token.doc[token.i + 1 : token.i + 2].text in ("°", "º", ".", ")")
