import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_mi_component.errors import ConfigError
from rasa_mi_component.wiring.yaml_file import YamlFile


def opened(folder, text):
    (folder / "file.yml").write_bytes(text.encode())
    return YamlFile(folder / "file.yml")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("k:\n- a  # mine\n\n# next\nz: 1\n", "k:\n- a  # mine\n- new\n\n# next\nz: 1\n"),
        ("k:\n    - a\n# between\n    - b", "k:\n    - a\n# between\n    - b\n    - new\n"),
        ("k:\n  - |\n    # text\nz: 1\n", "k:\n  - |\n    # text\n  - new\nz: 1\n"),
        ("k: null  # mine\nz: 1\n", "k:  # mine\n  - new\nz: 1\n"),
        ("k: []\n", "k:\n  - new\n"),
        ("k:\nz: 1\n", "k:\n  - new\nz: 1\n"),
        ("k: [a, b]  # mine\n", 'k: [a, b, "new"]  # mine\n'),
        ("z: 'é😀'", "z: 'é😀'\n\nk:\n  - new\n"),
        ("\ufeffk:\r\n- a\r\n\r\nz: 1\r\n", "\ufeffk:\r\n- a\r\n- new\r\n\r\nz: 1\r\n"),
        ("---\nk:\n- a\n...\n", "---\nk:\n- a\n- new\n...\n"),
        ("", "\nk:\n  - new\n"),
    ],
)
def test_only_the_new_lines_differ(tmp_path, before, after):
    file = opened(tmp_path, before)
    file.extend("k", ["new"])
    assert file.text == after


def test_a_one_line_mapping_is_extended(tmp_path):
    file = opened(tmp_path, "k: {a: 1}\n")
    file.extend("k", {"b": {"c": False}})
    assert file.text == 'k: {a: 1, "b": {"c": false}}\n'


@pytest.mark.parametrize("text", ["k: &x\n- a\nz: *x\n", "z: &x [a]\nk: *x\n", "k: 3\n", "- a\n"])
def test_an_edit_that_would_change_anything_else_is_refused(tmp_path, text):
    file = opened(tmp_path, text)
    with pytest.raises(ConfigError, match=r"file\.yml"):
        file.extend("k", ["new"])
    assert file.text == text


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.sampled_from(["", "# top", "    # deep", "  "]), min_size=4, max_size=4))
def test_comments_anywhere_are_kept(tmp_path_factory, gaps):
    before = "{}\nk:\n{}\n  a: 1\n{}\nz: 2\n{}\n".format(*gaps)
    file = opened(tmp_path_factory.mktemp("yaml"), before)
    file.extend("k", {"new": 3})
    assert file.text.replace("  new: 3\n", "", 1) == before
    assert file.content == {"k": {"a": 1, "new": 3}, "z": 2}
