"""The search for strings misses none, however the call is written."""

from collections.abc import Iterable

import pytest

from tests.translations.sources import ROOT, Use, in_python, in_script, in_template


def found(uses: Iterable[Use]) -> list[tuple[str, ...]]:
    return sorted(use.forms for use in uses)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('t("a {x}", { x: t("b") })', [("a {x}",), ("b",)]),
        ('tn(\n"one",\n"many",\nn)', [("one", "many")]),
        ('`${t("a")} · ${t("b {x}", { x })}`', [("a",), ("b {x}",)]),
        ("t('say \"a\"')", [('say "a"',)]),
        ('// t("a")\nexport function t(source) { return list.t("b") + split("c") }', []),
        ('t(name); t("a" + name); t(odd ? "a" : "b")', [(), (), ()]),
    ],
)
def test_calls_are_found_in_scripts(source: str, expected: list[tuple[str, ...]]) -> None:
    assert found(in_script(ROOT, source)) == expected


def test_calls_are_found_in_python() -> None:
    source = 'say("a" "b", x=say_count("one", "many", 2), y=say(f"{z}"))'
    assert found(in_python(ROOT, source)) == [(), ("ab",), ("one", "many")]


def test_calls_are_found_in_templates() -> None:
    source = '{% set a = _("a", x=ngettext("one", "many", 2)) %}{{ _(name) }}'
    assert found(in_template(ROOT, source)) == [(), ("a",), ("one", "many")]
