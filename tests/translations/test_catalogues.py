"""Every string in Python, the templates and the scripts has one translation in each language."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

import pytest

from tests.translations.catalogues import SERVER, TRANSLATED, Entry, area_of_script, entries
from tests.translations.sources import Use, script_uses, server_uses

each_language = pytest.mark.parametrize("language", TRANSLATED)


@cache
def uses() -> list[tuple[str, Use]]:
    scripts = [(area_of_script(use.file), use) for use in script_uses()]
    return [(SERVER, use) for use in server_uses()] + scripts


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def blank_entry(forms: tuple[str, ...]) -> str:
    if len(forms) == 1:
        return f'msgid {quoted(forms[0])}\nmsgstr ""'
    return f'msgid {quoted(forms[0])}\nmsgid_plural {quoted(forms[1])}\nmsgstr[0] ""'


def placeholders(*texts: str) -> set[str]:
    return {name for text in texts for name in re.findall(r"\{[^{}]*\}|[{}]", text)}


def expect_none(problems: Iterable[str]) -> None:
    if found := list(problems):
        pytest.fail("\n\n".join([f"{len(found)} to mend:", *found]), pytrace=False)


def test_every_source_string_is_a_literal() -> None:
    assert {area == SERVER for area, _ in uses()} == {True, False}
    expect_none(
        f"{use.place}: write the English in the call itself, as one plain string"
        for _, use in uses()
        if not use.forms
    )


@each_language
def test_every_string_is_translated(language: str) -> None:
    translated = {(entry.area, entry.forms) for entry in entries(language) if entry.translation}
    missing = {(area, use.forms): use for area, use in uses() if use.forms}
    expect_none(
        f"{use.place}: add to {language}'s {area.replace(SERVER, 'AREA')}.po\n{blank_entry(forms)}"
        for (area, forms), use in missing.items()
        if (area, forms) not in translated
    )


@each_language
def test_every_translation_is_still_used(language: str) -> None:
    used = {(area, use.forms) for area, use in uses()}
    expect_none(
        f"{entry.place}: remove {quoted(entry.forms[0])}, which this file's code does not use"
        for entry in entries(language)
        if (entry.area, entry.forms) not in used
    )


@each_language
def test_catalogues_that_are_merged_agree(language: str) -> None:
    merged: dict[tuple[bool, str], list[Entry]] = defaultdict(list)
    for entry in entries(language):
        merged[entry.area == SERVER, entry.forms[0]].append(entry)
    expect_none(
        f"{quoted(source)} needs one translation, or different English for each sense:\n"
        + "\n".join(f"  {entry.place}: {entry.translation}" for entry in same)
        for (_, source), same in merged.items()
        if len({entry.translation for entry in same}) > 1
    )


@each_language
def test_a_translation_has_the_placeholders_of_its_source(language: str) -> None:
    expect_none(
        f"{entry.place}: {quoted(entry.translation)} must hold exactly "
        f"{sorted(placeholders(*entry.forms))}"
        for entry in entries(language)
        if entry.translation and placeholders(entry.translation) != placeholders(*entry.forms)
    )
