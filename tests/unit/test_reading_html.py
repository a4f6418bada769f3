"""HTML as a reader sees it."""

import pytest

from mailkit.content.html import html_to_text

COUNTER = "https://click.shop.example/ls/click?upn=" + "x" * 80


@pytest.mark.parametrize(
    "hiding",
    [
        *(
            f'<div style="{style}">SECRET</div>'
            for style in (
                *("DISPLAY : none !important; display:block", "display:/**/none", "visibility:hidden", "opacity:.01"),
                *("font-size:0", "font-size:1px", "font:0/0 a", "max-height:0;overflow:hidden", "transform:scale(0)"),
                *("position:absolute;left:-9999px", "text-indent:-100em", "clip:rect(1px, 1px, 1px, 1px)"),
                *("color:#FFF", "color:#fefefe", "color:transparent", "color:rgba(0,0,0,0)"),
                "color:rgb(0, 0, 128);background:navy",
            )
        ),
        "<p hidden>SECRET</p><!-- SECRET --><template>SECRET</template><script>SECRET</script>",
        '<div style="font-size:0"><span style="font-size:2em">SECRET</span></div>',
        '<table bgcolor="112233"><tr><td><font color="#123">SECRET</font></td></tr></table>',
        '<img width="1" height="1" alt="SECRET">&zwnj;&nbsp;&zwnj;&#847;&shy;',
        '<style>/* a */ .x, .pre {display:none}</style><p class="a pre">SECRET</p>',
        '<style>@media screen{#p{font-size:0}} p{font-size:9px}</style><p id="p">SECRET</p>',
        "<style>div[class=a] span{display:none!important}</style><div class=a><span style=display:inline>SECRET</div>",
        '<style>.dark{background:#000} a:hover{color:red}</style><p class="dark" style="color:black">SECRET</p>',
    ],
)
def test_hidden_text_is_left_out(hiding):
    assert html_to_text(f"<body>{hiding}<div>Seen</div>") == "Seen"


@pytest.mark.parametrize(
    "html",
    [
        '<div style="font-size:0"><div style="font-size:14px">Seen</div></div>',
        '<div style="visibility:hidden"><p style="visibility:visible">Seen</p></div>',
        '<div style="max-height:0">Seen</div>',
        '<div style="mso-hide:all" aria-hidden="true">Seen</div>',
        '<body bgcolor="black"><p style="color:#fff">Seen</p>',
        '<p style="color:#fff;background:#fff url(a.png)">Seen</p>',
        '<table><tr><td background="a.png"><p style="color:#fff">Seen</p></table>',
        '<p style="color:#fff;background:tomato">Seen</p>',
        '<p style="color:#fff"><a href="#">Seen</a></p>',
        '<p style="color:transparent;background:linear-gradient(red,blue);background-clip:text">Seen</p>',
        '<style>.b{background:#06c}</style><p class="b" style="color:#fff">Seen</p>',
        '<style>p:first-of-type{background:#06c}</style><p style="color:#fff">Seen</p>',
        '<style>@media (max-width:600px){.a{display:none}} @media print{.a{display:none}}</style><p class="a">Seen',
        '<style>.a{display:none} .a{display:block}</style><p class="a">Seen</p>',
        '<style>.a{display:none}</style><p class="a" style="display:block">Seen</p>',
        '<font style="font-size:0"><p>SECRET</font>Seen',
        "<font>" * 1500 + "Seen",
    ],
)
def test_text_that_only_seems_hidden_stays(html):
    assert html_to_text(html) == "Seen"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<h2>A\n b</h2><p>c<br>d &amp; <b>e </b>f</p>", "## A b\n\nc\nd & e f"),
        ("<ol start=3><li>a<ul><li>b</ul><li>c</ol>", "3. a\n  - b\n4. c"),
        (
            "<table><tr><td><table><tr><td>Tea<td>&nbsp;<td>2<tr><td>Sum<td>2</table><td>Side</table>",
            "Tea | 2\nSum | 2\nSide",
        ),
        ("<table><tr><th>Day<th>In<th>Out<tr><td>Mon<td><td>5</table>", "Day | In | Out\nMon | | 5"),
        ("a<blockquote>b<blockquote>c</blockquote></blockquote>", "a\n\n> b\n>\n> > c"),
        ("<pre>if x:\n  <i>y</i></pre>19<sup>99</sup>", "if x:\n  y\n\n19^99"),
        ('<div style="white-space:pre-wrap">a\nb</div><span style="display:block">c</span>d', "a\nb\nc\nd"),
        ("می\u200cخواهم 👩\u200d🚀", "می\u200cخواهم 👩\u200d🚀"),
        ('<a href="https://a.example/p?id=1&utm_source=x#top">Go</a>', "[Go](https://a.example/p?id=1#top)"),
        ('<a href="https://a.example/?utm_id=1&sig=2">Go</a>', "[Go](https://a.example/?utm_id=1&sig=2)"),
        (
            '<a href="https://eu.safelinks.protection.outlook.com/?url=https%3A%2F%2Fa.example&d=1">a.example</a>',
            "a.example",
        ),
        ('<a href="zoommtg://j/1 2)">Join</a> <a href="JavaScript:x()">Run</a>', "[Join](zoommtg://j/1%202%29) Run"),
        ('<base href="https://a.example/x/"><a href="y">Go</a>', "[Go](https://a.example/x/y)"),
        (f'<a href="{COUNTER}">Bestätigen</a>', f"[Bestätigen]({COUNTER})"),
        (f'<a href="{COUNTER}">Learn more</a>', f"[Learn more]({COUNTER})"),
        (f'<a href="{COUNTER}"><table><tr><td><img src="button.png"></table></a>', f"[image]({COUNTER})"),
        (f'<a href="{COUNTER}"><img src="a.png"></a><a href="{COUNTER}">Pay</a>', f"[Pay]({COUNTER})"),
        (f'<p><a href="{COUNTER}">Read more</a></p>' * 3, "Read more\n\nRead more\n\nRead more"),
        (f'<a href="{COUNTER}"><img alt="Facebook"></a>', "Facebook"),
    ],
)
def test_structure_and_links_become_markdown(html, text):
    assert html_to_text(html) == text


def test_a_large_sloppy_page_reads_like_a_small_one():
    row = '<tr><td title="a<b"><font face=x><p><span>Tea<td><!-- <div> --><div><a href="https://a.example">2</a>'
    small = html_to_text(f"<table>{row}</table>")
    assert html_to_text(f"<table>{row * 3000}</table>") == "\n".join([small] * 3000)
