import pickle

import msgspec
import pytest

from hardware.faults import brief
from pi_app.views.buttons import HANDSET
from pi_app.views.view import Choice, Hint, Score, View
from pi_app.views.words import capitalised, pieces_of, plain, shown, spoken


@pytest.mark.parametrize(("count", "english"), [(0, "0 cards"), (1, "1 card"), (2, "2 cards")])
def test_a_text_is_its_english(count, english):
    assert shown("{count} card", "{count} cards", count=count) == english


def test_a_plural_needs_a_count():
    with pytest.raises(TypeError, match="count"):
        shown("a card", "cards")


def test_a_value_is_never_a_template():
    text = spoken("{name}, find {thing}.", name="{thing}", thing="{name.__class__}")
    assert text == "{thing}, find {name.__class__}."
    assert spoken("our {toys}") == "our {toys}"


def test_a_sentence_is_cut_at_its_placeholders():
    text = spoken("{name}, find {count}: {task}!", name="Fox", count=0, task=capitalised("cats"))
    assert list(pieces_of(text)) == ["Fox", ", find", "0", "cats"]


def test_a_text_reaches_another_process_whatever_its_values():
    class Local(str):
        pass

    text = shown("{a} {b}", context="verb", a=capitalised(Local("cat")), b=brief("No {n}", n=2))
    copy = pickle.loads(pickle.dumps(text))
    assert (copy, copy.message, copy.context) == ("Cat No 2", "{a} {b}", "verb")
    assert copy.values["b"].message == "No {n}"


def test_marked_words_are_stored_as_english():
    words = [shown("{count} up", count=2), brief("No {part}", part="OLED")]
    assert msgspec.json.encode(words, enc_hook=plain) == b'["2 up","No OLED"]'


def test_every_word_of_a_view_is_translated_and_can_be_had_back():
    view = View(
        "line",
        big="big",
        hints=(Hint("click", "go", (HANDSET.click,)),),
        choices=(Choice("label", note="note"),),
        scores=(Score("name", ("fox",), 1),),
        warning="warning",
        buttons=HANDSET,
    )
    loud = view.translated("xx", str.upper)
    (hint,), (choice,), (score,) = loud.hints, loud.choices, loud.scores
    words = [loud.line, loud.big, loud.warning, hint.meaning, choice.label, choice.note, score.name]
    assert words == ["LINE", "BIG", "WARNING", "GO", "LABEL", "NOTE", "NAME"]
    assert (hint.buttons[0].name, loud.buttons.pause.name) == ("GREEN", "YELLOW")
    assert (loud.language, score.animals, loud.in_english()) == ("xx", ("fox",), view)


def test_only_marked_words_are_stored_as_text():
    with pytest.raises(TypeError, match="complex"):
        msgspec.json.encode(1j, enc_hook=plain)


def test_braces_with_no_value_are_said_with_the_words_around_them():
    assert list(pieces_of(spoken("Our {toys} for {name}", name="Fox"))) == ["Our {toys} for", "Fox"]
