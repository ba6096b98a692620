"""The calls that make a ruleset of a source."""

from collections.abc import Callable

from referee.annotate.aligning import (
    answers,
    choices,
    examples,
    functions,
    likeness,
    prices,
    survey,
    tariffs,
)

EDITS: dict[str, Callable[..., object]] = {
    "align": functions.align,
    "outline": functions.outline,
    "unalign": functions.unalign,
    "answer": answers.answer,
    "withdraw": answers.withdraw,
    "leave_unsaid": answers.leave_unsaid,
    "label": answers.label,
    "begin_ruleset": answers.begin_ruleset,
    "bind_table": tariffs.bind_table,
    "unbind_table": tariffs.unbind_table,
    "set_prices": prices.set_prices,
    "write_example": examples.write_example,
}
QUERIES: dict[str, Callable[..., object]] = {
    "others": choices.others,
    "rulesets": choices.rulesets,
    "survey": survey.survey,
    "likeliest": likeness.likeliest,
    "table_form": tariffs.table_form,
    "price_form": prices.price_form,
    "price_list": tariffs.price_list,
    "example": examples.example,
    "verdict": examples.verdict,
}
