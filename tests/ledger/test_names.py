import pytest

from paumajai.ledger.names import player_name, table_name
from paumajai.ledger.refusals import Invalid

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize("character", ["a", "𨋢", "👵🏻", FAMILY, "🇭🇰", "e\u0301"])
def test_length_is_counted_as_people_count(character):
    assert player_name(character * 20, "name") == character * 20
    assert table_name(character * 40) == character * 40
    with pytest.raises(Invalid):
        player_name(character * 21, "name")
    with pytest.raises(Invalid):
        table_name(character * 41)


def test_a_pile_of_accents_is_not_one_character():
    with pytest.raises(Invalid):
        player_name("a" + "\u0301" * 400, "name")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\u3000阿明 ", "阿明"),
        ("Ah\n\tKen\x00", "Ah Ken"),
        ("\u202eKen", "Ken"),
        ("\ufeffKen\u200b", "Ken"),
        ("\u3164", ""),
    ],
)
def test_a_name_is_tidied(typed, kept):
    assert player_name(typed, "name") == kept
