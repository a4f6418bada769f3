from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

import mailkit
from mailkit.objects import refs
from mailkit.values import Folder, MessageId

ids = st.builds(MessageId, st.text(), st.integers(0, 2**32 - 1), st.integers(0, 2**32) | st.integers(0, 2**64 - 1))


def session(identity, folder):
    store = SimpleNamespace(folders=lambda fresh: [Folder("other folder", "x"), Folder(folder, folder)])
    return SimpleNamespace(name="work", identity=identity, backend=SimpleNamespace(store=store))


@given(ids)
def test_a_ref_leads_back_to_its_message_and_only_in_its_account(id):
    ref = refs.encode("mine", id)
    assert len(ref) <= 24 and ref[0].isalpha()
    assert refs.decode(session("mine", id.folder), [ref]) == [id]
    assert isinstance(refs.decode(session("theirs", id.folder), [ref])[0], mailkit.StaleReference)


@given(ids, st.integers(0, 19), st.sampled_from("ABab01-_ é"))
def test_a_mistyped_ref_is_never_another_message(id, place, typo):
    ref = refs.encode("mine", id)
    [found] = refs.decode(session("mine", id.folder), [ref[:place] + typo + ref[place + 1 :]])
    assert found == id if ref[place] == typo else isinstance(found, mailkit.MailError)
