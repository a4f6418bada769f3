from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mailkit
from mailkit import Query
from mailkit.query import AllOf, AnyOf, Contains, Not, all_of, build, fold


def word(text):
    return Contains("text", text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a b OR c", AllOf((word("a"), AnyOf((word("b"), word("c")))))),
        ("a AND -b", AllOf((word("a"), Not(word("b"))))),
        ("NOT a or", AllOf((Not(word("a")), word("or")))),
        ("FROM: Ana", Contains("from", "ana")),
        ("subject:“Q3  plan”", Contains("subject", "q3 plan")),
        ("Re: e-mail 10:30", AllOf((word("re:"), word("e-mail"), word("10:30")))),
        ("https://example.com/a:b", word("https://example.com/a:b")),
        ("after:2026-11-01T09:00:00+02:00", build(after=datetime(2026, 11, 1, 7, tzinfo=UTC))),
        ("after:2026/11/1", build(after="2026-11-01")),
        ('"*a*"', word("*a*")),
        ("from:<a@b.c>", build(sender=mailkit.Address("Ana", "a@b.c"))),
        ('trick "or" treat', AllOf((word("trick"), word("or"), word("treat")))),
        ("o'brien +4930 1,000 & not - c++", all_of(map(word, ["o'brien", "+4930", "1,000", "&", "not", "-", "c++"]))),
        ('to:+shop@ from:"Doe, Jo"', AllOf((Contains("to", "+shop@"), Contains("from", "doe, jo")))),
        ('from:"Doe, Jo <jo@b.c>"', build(sender='"Doe, Jo" <jo@b.c>')),
        ("cafe\u0301", word("café")),
    ],
)
def test_syntax(text, expected):
    assert Query.parse(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("form:ana", "Did you mean 'from'"),
        ("from:", "has no value"),
        ("from: to:ana", "has no value"),
        ('"open', "never closed"),
        ("(a", "never closed"),
        ("a)", "without a"),
        ("()", "empty parentheses"),
        ('""', "is empty"),
        ("a OR", "ends where"),
        ("OR a", "where a search term should be"),
        ("is:new", "not known"),
        ("in:inbox", "Choose the folder"),
        ("filename:pdf", "has:attachment"),
        ("from:*@example.com", "no wildcards.*write '@example.com'"),
        ("*", "give no term"),
        *(
            (text, r"write \(a OR b\)")
            for text in ("{from:a from:b}", "from:a | from:b", "to:a|b", "-from:a@x,b@x", "to:a;b")
        ),
        ("subject:a or subject:b", "OR in capitals"),
        *((text, "NOT in capitals") for text in ("a and from:b", "not from:b", "- from:b")),
        *((text, "Only double quotes") for text in ("subject:'a b'", "-from:‘boss’")),
        ("+word", "leave out the"),
        *((text, "a plain -") for text in ("–from:ana", "!word")),
        *((text, "ends in a colon") for text in ("from=ana", "a,from:ana", "reply-to:ana")),
        ("after:01/02/2026", "year first"),
        ("after:2026-02-30", "not a date"),
        ("larger:big", "like 500k"),
        ("newer_than:7", "like 12h"),
        ("a\r\nA1 DELETE INBOX", "line break"),
    ],
)
def test_a_malformed_query_names_its_fault(text, cause):
    with pytest.raises(mailkit.InvalidInput, match=cause):
        Query.parse(text)


@pytest.mark.parametrize(
    "arguments",
    [{"sender": "a\nb"}, {"subject": " "}, {"unread": "no"}, {"after": 5}, {"to": "*@b.c"}, {"to": "a@b.c, d@b.c"}],
)
def test_malformed_arguments_are_refused(arguments):
    with pytest.raises(mailkit.InvalidInput):
        build(**arguments)


@pytest.mark.parametrize("text", ["a " * 5001, "(" * 40 + "a" + ")" * 40, "-" * 5000 + "a"])
def test_limits(text):
    with pytest.raises(mailkit.TooLarge):
        Query.parse(text)


@given(st.text(st.sampled_from('ab -"():\\“ORfromis'), max_size=30) | st.text())
def test_any_text_is_a_query_or_a_clear_error(text):
    try:
        assert isinstance(Query.parse(text), Query)
    except mailkit.InvalidInput as error:
        assert str(error).endswith(".")


def spelled(query):
    match query:
        case Contains(field, needle):
            escaped = "".join("\\" * (character in '\\"“”') + character for character in needle)
            return f'{field}:"{escaped}"'
        case Not(part):
            return f"-({spelled(part)})"
    return "(" + (" OR " if isinstance(query, AnyOf) else " ").join(map(spelled, query.parts)) + ")"


needles = (
    st.text(st.characters(exclude_categories=("Cc", "Cs"))).map(fold).filter(lambda text: text == fold(text) != "")
)
queries = st.recursive(
    st.builds(Contains, st.sampled_from(["from", "subject", "text"]), needles),
    lambda inner: (
        inner.map(lambda query: ~query)
        | st.lists(inner, min_size=2, max_size=3).map(all_of)
        | st.lists(inner, min_size=2, max_size=3).map(lambda parts: AnyOf(tuple(parts)))
    ),
    max_leaves=6,
)


@given(queries)
def test_a_query_survives_being_written_down(query):
    assert Query.parse(spelled(query)) == query


@pytest.mark.parametrize("word", ["https://x.test/a|b", "'90s", "\u201320%"])
def test_text_that_only_resembles_syntax_is_text(word):
    assert Query.parse(word) == Query.parse(f'"{word}"')
