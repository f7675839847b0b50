import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_mi_component.errors import InputError
from rasa_mi_component.explain.dic import DEFAULT_LEXICON, read_lexicon
from rasa_mi_component.explain.features import feature_names, features
from rasa_mi_component.explain.lexicon import tokens_of

DIC = (
    "%\n1\tkindly\n2\thedge\n3\tglad\n%\n"
    "kind\t1\t3\nkind*\t1\nkindl*\t3\nkind of\t2\nlook* forward\t3\ncan't\t2\ncafé\t3\n"
)


@pytest.fixture
def read(tmp_path):
    def read(content, saved_as="utf-8", encoding="utf-8"):
        path = tmp_path / "words.dic"
        path.write_bytes(content.encode(saved_as))
        return read_lexicon(path, encoding)

    return read


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("KIND", [1, 0, 1]),
        ("kindness", [1, 0, 0]),
        ("kindling", [0, 0, 1]),
        ("unkind", [0, 0, 0]),
        ("kind of", [0, 2, 0]),
        ("kind, of course", [1, 0, 1]),
        ("looking forward", [0, 0, 2]),
        ("looking kind", [1, 0, 1]),
        ("can\u2019t", [0, 1, 0]),
        ("cafe\u0301", [0, 0, 1]),
    ],
)
def test_a_word_counts_under_its_longest_and_closest_entry(read, text, counts):
    assert read(DIC).counts(tokens_of(text)) == counts


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + DIC,
        DIC.replace("\n", "\r\n"),
        DIC.replace("\n", "\r"),
        DIC.replace("\n", "\t\t\n\t\t\n"),
        DIC.replace("\t", "  "),
        DIC.replace("\t", ",").replace("\n", ",,\n"),
        DIC.replace("\t", ";").replace("kind of", '"kind of"'),
        DIC.replace("\t1", "\t001").replace("kind*", "Kind*"),
        DIC.replace("2\thedge", "\t\t2\thedge (Hedges and doubts)"),
        "Our words, version 2\n\n" + DIC.rstrip(),
    ],
)
def test_files_as_people_save_them_read_the_same(read, saved):
    lexicon = read(saved)
    assert lexicon.categories == ("kindly", "hedge", "glad")
    assert lexicon.counts(tokens_of("kind kindness kind of looks forward café")) == [2, 2, 4]


def test_emoticons_numbers_and_repeated_entries(read):
    lexicon = read(DIC + ";)\t3\n(:\t3\ncatch 22\t2\n4\t1\n4\t2\n")
    assert lexicon.counts(tokens_of("catch 22 ;) 4 (:")) == [1, 3, 2]


def test_entries_that_cannot_be_matched_are_listed(read):
    odd = "like\t(02 1)2/3\t1\nkind\t<of>2/1\n(i) like*\t3\n*ing\t1\nk*d\t1\n"
    lexicon = read(DIC + odd)
    assert lexicon.skipped_lines == [13, 14, 15, 16, 17]
    assert lexicon.counts(tokens_of("i like king")) == [0, 0, 0]


def test_another_encoding_is_an_option(read):
    with pytest.raises(InputError, match="--lexicon-encoding cp1252"):
        read(DIC, "cp1252")
    assert read(DIC, "utf-16", "utf-16").counts(["café"]) == [0, 0, 1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("kind\t1\n", "not a LIWC .dic file"),
        ("%\n1\ta\n%\n", "no words"),
        ("%\nkindly\n%\nkind\t1", "row 2: write a category's number"),
        ("%\n1\ta\n1\tb\n%\nkind\t1", "row 3: two categories"),
        (DIC + "nice\t9", "row 13: category 9 is not listed"),
        (DIC + "nice", "row 13: write a word"),
        (DIC + "nice\tglad", "row 13: write a word"),
    ],
)
def test_a_wrong_file_is_refused_with_its_row(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_every_entry_of_the_default_lexicon_matches_its_own_categories():
    lexicon = read_lexicon()
    for line in DEFAULT_LEXICON.read_text("utf-8").split("%\n")[2].splitlines():
        entry, *numbers = line.split("\t")
        counts = lexicon.counts(tokens_of(entry.replace("*", "zz")))
        assert [str(at) for at, count in enumerate(counts, 1) if count] == numbers, entry


def test_features_of_a_message(read):
    lexicon = read(DIC)
    found = features("Kind of... it costs 2.50, OK?!\nI can't - sorry\nbye", lexicon)
    assert {n: v for n, v in zip(feature_names(lexicon), found, strict=True) if v} == {
        "hedge": 30,
        "full stops": 30,
        "commas": 10,
        "question marks": 10,
        "exclamation marks": 10,
        "dashes": 10,
        "word count": 10,
        "words per sentence": 2.5,
    }


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.text(), st.just(read_lexicon()))
def test_saying_it_twice_doubles_the_word_count_and_no_rate(text, lexicon):
    *rates, words, per_sentence = features(f"{text} hi %", lexicon)
    twice = features(f"{text} hi %\n" * 2, lexicon)
    assert twice == pytest.approx([*rates, 2 * words, per_sentence])
