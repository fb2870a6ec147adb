import re
import stat

from pi_app.content.message import Message
from pi_app.translating.writing import PoFile

YES = Message("Yes", ())


def test_a_linked_catalogue_is_updated_where_it_is_and_keeps_its_mode(tmp_path):
    real, link = tmp_path / "shared.po", tmp_path / "messages.po"
    real.write_text('msgid "Yes"\nmsgstr "Ja"\n')
    real.chmod(0o664)
    link.symlink_to(real)
    PoFile(link, "de").updated([YES, Message("No", ())]).save()
    assert link.is_symlink()
    assert re.findall(r'msg(?:id|str) "(.+)"', real.read_text()) == ["Yes", "Ja", "No"]
    assert stat.S_IMODE(real.stat().st_mode) == 0o664
