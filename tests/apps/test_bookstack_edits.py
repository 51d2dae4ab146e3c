import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.apps.bookstack.edits import added

TEXTS = st.lists(st.sampled_from(["Ann", "left", "Dr.", "J.", ".", "? ", " ", "\n", "。"])).map(
    "".join
)


@pytest.mark.parametrize(
    ("before", "after", "new"),
    [
        (
            "Ann is ill.",
            "Ann is ill.\n\nBo covers. Ask him.\n- Monday",
            "Bo covers. Ask him.\n- Monday",
        ),
        ("Ann is ill. Bo covers.", "Ann is ill. Cy covers.", "Cy covers."),
        ("Ann is ill. Bo covers.", "Bo covers.", ""),
        ("Ann is ill. Bo covers.", "Ann  is ill.\r\nBo covers.\n", ""),
        ("One. Two. Three.", "Uno. Two. Tres.", "Uno.\nTres."),
        ("Dr. J. Li is well.", "Dr. J. Li is ill.", "Dr. J. Li is ill."),
        ("It costs 4.50 now.", "It costs 4.90 now.", "It costs 4.90 now."),
        ("会議は金曜。安は休み。", "会議は金曜。安は入院。", "安は入院。"),
        ("# In\nAnn\n# Out\nBo", "# In\nAnn\n# Out\nBo\nAnn", "Ann"),
        ("Ann is ill. Bo covers. Ask him.", "Bo covers. Ask him. Ann is ill.", ""),
        ("Ann is ill", "Ann is ill. Bo covers.", "Bo covers."),
        ("Ann is ill. Bo covers.", "- **Ann is ill.**\n- Bo covers\n- Cy helps", "- Cy helps"),
        ("|Ann|ill|\n|-|-|", "| Ann | ill |\n| :-- | --- |\n| Bo | in |\n\n---", "| Bo | in |"),
        ("Ann is ill?", "Ann is ill.", "Ann is ill."),
        ("Ann\n# Staying\nBo\n# Leaving", "# Staying\nBo\n# Leaving\nAnn", "Ann"),
    ],
)
def test_an_edit_adds_its_changed_sentences_whole(before, after, new):
    assert added(before, after) == new


@given(TEXTS)
def test_all_of_a_first_text_is_added_and_none_of_an_unchanged_one(text):
    assert added("", text) == text.strip()
    assert added(text, text) == ""


@given(TEXTS, TEXTS, TEXTS)
def test_a_new_word_is_never_missed(before, left, right):
    assert "canary" in added(before, f"{left}canary{right}")
