"""HTML in which all text is escaped, and charts in inline SVG."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from math import floor, log10

from referee.simulate.shape import Share, Spread

STYLE = """
:root { color-scheme: light dark; --ink: #211d18; --paper: #fdfbf6; --dim: #675f53; --rule: #ddd5c6;
  --tint: #f4efe3; --accent: #9b2d20; --bar: #4d7396 }
@media (prefers-color-scheme: dark) { :root { --ink: #ebe5da; --paper: #1b1916; --dim: #b0a696;
  --rule: #403a32; --tint: #27231e; --accent: #f0998b; --bar: #7ea6cb } }
body { font: 1rem/1.5 Georgia, serif; color: var(--ink); background: var(--paper);
  max-width: 64rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1, h2, h3 { line-height: 1.2; font-weight: 600 }
h2 { margin-top: 2.5rem; border-bottom: 1px solid var(--rule) }
h3 { margin: 1.8rem 0 .3rem; font-size: 1.1rem }
p, blockquote { margin: .4rem 0 }
small, th, .dim, .relation, summary { font-family: system-ui, sans-serif; font-size: .82rem }
small, .dim, thead { color: var(--dim) }
.relation { color: var(--accent); border: 1px solid; border-radius: 1em; padding: 0 .6em;
  font-weight: 400; white-space: nowrap }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
  gap: 0 2rem }
.sides > div { border-top: 1px solid var(--rule); margin-top: .5rem; padding-top: .3rem }
.english { font-style: italic; color: var(--dim) }
.note, pre { background: var(--tint); padding: .6rem .9rem; white-space: pre-wrap }
pre { font-size: .85rem; margin: .6rem 0 0 }
.share { white-space: nowrap }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: lining-nums tabular-nums }
th, td { padding: .25rem 1rem .25rem 0; text-align: left; vertical-align: top;
  border-bottom: 1px solid var(--rule) }
summary { cursor: pointer }
svg { max-width: 100%; height: auto; fill: var(--bar); vertical-align: middle }
td svg { min-width: 8rem }
svg path { stroke: var(--ink); fill: none }
svg text { fill: var(--dim); font: 11px system-ui, sans-serif; text-anchor: middle }
figure { margin: 1rem 0 0 }
"""
WIDTH, HEIGHT, BINS = 440, 110, 24


class Html(str):
    """Markup. Any other string is text, and is escaped."""


Content = str | Iterable["Content"]


def _joined(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Html) else escape(content)
    return "".join(map(_joined, content))


def tag(name: str, *content: Content, **attributes: object) -> Html:
    """`name` may end in a class, as in `p.note`."""
    name, _, kind = name.partition(".")
    given = {"class": kind} | {key.replace("_", "-"): str(v) for key, v in attributes.items()}
    written = "".join(f' {key}="{escape(value)}"' for key, value in given.items() if value)
    return Html(f"<{name}{written}>{_joined(content)}</{name}>")


def page(title: str, *content: Content) -> str:
    head = tag(
        "head",
        Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
        tag("title", title),
        tag("style", Html(STYLE)),
    )
    body = tag("body", tag("main", tag("h1", title), content))
    return f"<!doctype html>\n{tag('html', head, body, lang='en')}\n"


def table(heading: Sequence[str], rows: Iterable[Sequence[Content]]) -> Html:
    head = tag("tr", (tag("th", words, scope="col") for words in heading))
    body = (tag("tr", tag("th", a, scope="row"), (tag("td", c) for c in rest)) for a, *rest in rows)
    return tag("div.scroll", tag("table", tag("thead", head), tag("tbody", body)), tabindex=0)


def _chart(label: str, width: int, height: int, *shapes: Content) -> Html:
    box = f"0 0 {width} {height}"
    return tag("svg", shapes, viewBox=box, width=width, role="img", aria_label=label)


def bar(share: Share | None) -> Content:
    """A share of the whole width, with its confidence interval as a whisker."""
    if share is None:
        return ""
    length, low, high = (round(200 * n, 1) for n in (share["share"], share["low"], share["high"]))
    return _chart(
        f"{share['count']} of {share['of']}",
        200,
        14,
        tag("rect", width=200, height=12, y=1, opacity=0.15),
        tag("rect", width=length, height=12, y=1),
        tag("path", d=f"M{low} 3v8m0 -4H{high}m0 -4v8"),
    )


def histograms(spreads: Sequence[Spread]) -> Iterable[Html]:
    """One for each seat, all to one scale."""
    reach = max((abs(value) for s in spreads for value, _ in s["values"]), default=0)
    rough = max(1, 2 * reach / BINS)
    step = next(n for k in (1, 2, 5, 10) if (n := k * 10 ** floor(log10(rough))) >= rough)
    bins: list[Counter[int]] = [Counter() for _ in spreads]
    for counts, spread in zip(bins, spreads, strict=True):
        for value, count in spread["values"]:
            counts[floor(value / step + 0.5)] += int(count)
    tallest = max((count for counts in bins for count in counts.values()), default=1)
    side = floor(reach / step + 0.5) + 1
    width = WIDTH / (2 * side + 1)
    for counts, spread in zip(bins, spreads, strict=True):
        bars = [
            tag(
                "rect",
                tag("title", f"about {place * step}: {count} deals"),
                x=round((side + place) * width + 0.5, 1),
                y=round(HEIGHT * (1 - count / tallest), 1),
                width=round(width - 1, 1),
                height=round(HEIGHT * count / tallest, 1),
            )
            for place, count in sorted(counts.items())
        ]
        ticks = [
            tag("text", str(place * step), x=round((side + place + 0.5) * width), y=HEIGHT + 14)
            for place in range(1 - side, side)
            if place % max(1, side // 3) == 0
        ]
        axis = tag("path", d=f"M0 {HEIGHT}H{WIDTH}")
        label = f"Deals by result, for {spread['seat']}"
        chart = _chart(label, WIDTH, HEIGHT + 18, bars, axis, ticks)
        yield tag("figure", chart, tag("figcaption.dim", label))
