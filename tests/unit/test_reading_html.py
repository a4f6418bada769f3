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
        *(
            f'<style>{css}</style><div id=a class="w md:x"><i></i> <b></b><p><u class=s title="a, b">SECRET</u></div>'
            for css in (
                *("body div.w p .s{display:none}", "body>#a>p>u{display:none}", "i~p u{display:none}"),
                *("i + b + p{display:none}", '.no,[title="a, b"]{display:none}', r".md\:x u{display:none}"),
                *("p:last-child{display:none}", "#a :nth-child(3):not(.k){display:none}", ":is(u,.k){display:none}"),
                *("#a u{display:none} div.w p u.s{display:inline}", "u{display:none!important} #a u{display:inline}"),
                *("@media (max-width:9999px){u{display:none}}", "@media not print{@media all{u{display:none}}}"),
                "u{display:none} @media print,(max-width:1px){u{display:inline}} p:hover u{display:inline}",
                'b::after{content:"}/*"} u{display:none}',
                "u{display:none",
            )
        ),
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
        '<table><tr><td style="height:1px;overflow:hidden"><span style="max-height:0;overflow:hidden">Seen</table>',
        '<div style="width:5%;overflow:hidden"><p style="opacity:0;animation:appear 1s forwards">Seen</div>',
        '<style type="text/x-template">p{display:none}</style><p>Seen',
        *(
            f"<style>{css}</style><div class=w><b></b><p class=s>Seen</p></div>"
            for css in (
                *("body>p{display:none}", "p+b,i~p{display:none}", "p:first-child{display:none}"),
                *("p,:unknown{display:none}", "p,{display:none}", ">p{display:none}", "p::before{display:none}"),
                *("p{display:none} div:has(b) p{display:block}", "div:has(i) p{display:none}", "i{p{display:none}}"),
                *("p{display:none} @supports (color:red){p{display:block}}", "@media (foo){p{display:none}}"),
                "p{display:none} @media (max-width:480px){p{display:block}}",
                "@media (min-width:480px){p{display:none}}",
                "p{height:0;overflow:hidden} @supports (display:grid){p{height:auto}}",
                "p{position:absolute;left:-9999px} @media (max-width:480px){p{left:0}}",
                "#a,.s{display:none}" + "div b{color:red}" * 40_000 + "p{display:block!important}",
            )
        ),
    ],
    ids=lambda html: html[:90],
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
        ('<img alt="Lactic acid: 5%">', "Lactic acid: 5%"),
    ],
)
def test_structure_and_links_become_markdown(html, text):
    assert html_to_text(html) == text


def test_a_version_for_phones_is_kept_only_if_it_says_more():
    css = "@media (max-width:600px){.wide{display:none!important} .narrow{display:block!important}}"
    page = f'<style>{css}</style><div class=wide>Tea, 2 cups</div><div class=narrow style="display:none">2 cups'
    assert html_to_text(page) == "Tea, 2 cups"
    assert html_to_text(f"{page}, code 4711") == "Tea, 2 cups\n2 cups, code 4711"


def test_a_large_sloppy_page_reads_like_a_small_one():
    row = '<tr><td title="a<b"><font face=x><p><span>Tea<td><!-- <div> --><div><a href="https://a.example">2</a>'
    small = html_to_text(f"<table>{row}</table>")
    assert html_to_text(f"<table>{row * 3000}</table>") == "\n".join([small] * 3000)
