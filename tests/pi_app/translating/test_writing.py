import re
import stat

import pytest

from pi_app.content.message import Message
from pi_app.content.translations import Translations
from pi_app.translating.writing import PoFile
from wiring.errors import Failure, Refusal

YES = Message("Yes")


def test_a_linked_catalogue_is_updated_where_it_is_and_keeps_its_mode(tmp_path):
    real, link = tmp_path / "shared.po", tmp_path / "messages.po"
    real.write_text('msgid "Yes"\nmsgstr "Ja"\n')
    real.chmod(0o664)
    link.symlink_to(real)
    PoFile(link, "de").updated([YES, Message("No")]).save()
    assert link.is_symlink()
    assert re.findall(r'msg(?:id|str) "(.+)"', real.read_text()) == ["Yes", "Ja", "No"]
    assert stat.S_IMODE(real.stat().st_mode) == 0o664


def test_a_catalogue_that_cant_be_written_is_named(tmp_path):
    update = PoFile(tmp_path / "de/messages.po", "de").updated([YES])
    (tmp_path / "de").touch()
    with pytest.raises(Failure, match=r"Can't write .*messages\.po: File exists"):
        update.save()


def test_an_empty_file_is_a_new_catalogue_and_a_folder_is_refused(tmp_path):
    (empty := tmp_path / "messages.po").touch()
    assert b"Language: de" in PoFile(empty, "de").updated([YES]).content
    with pytest.raises(Refusal, match="not a file"):
        PoFile(tmp_path, "de")


def with_plural_forms(folder, forms):
    path = folder / "messages.po"
    path.write_text(f'msgid ""\nmsgstr "Plural-Forms: {forms}\\n"\n\nmsgid "Yes"\nmsgstr "Ja"\n')
    return PoFile(path, "de")


def test_a_bad_plural_rule_costs_no_translation_and_a_bad_count_is_refused(tmp_path):
    cards = Message("{count} card", plural="{count} cards")
    content = with_plural_forms(tmp_path, "nplurals=2; plural=n/0;").updated([YES, cards]).content
    assert b'msgstr "Ja"' in content
    assert b"[0] is for none" in content
    with pytest.raises(Refusal, match="can't be read as a catalogue"):
        with_plural_forms(tmp_path, "nplurals=two; plural=n;")


@pytest.mark.parametrize("gap", ["", "\t", "\xa0"])
def test_any_gap_after_a_keyword_is_played_and_kept(tmp_path, gap):
    path = tmp_path / "messages.po"
    text = 'msgid_"No"\nmsgstr_"Nein"\n\nmsgid_"Yes"\nmsgstr_"Ja"\n'
    path.write_text(text.replace("_", gap), "utf-8")
    assert Translations(path).find("Yes") == "Ja"
    assert b'msgid "Yes"\nmsgstr "Ja"' in PoFile(path, "de").updated([YES]).content
