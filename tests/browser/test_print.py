"""The rules page's way to a PDF."""

import pypdfium2

from tests.browser.tables import tap


def test_the_choices_reach_the_pdf(visit):
    page = visit("#/rules/houses", language="ru")
    tap(page, "print", "paper:letter", "film:true")
    with page.expect_download() as download:
        tap(page, "download")
    assert download.value.suggested_filename == "houses-ru.pdf"
    *_, last = pypdfium2.PdfDocument(download.value.path().read_bytes())
    assert last.get_size() == (612, 792)
    assert "на прозрачной плёнке" in last.get_textpage().get_text_bounded()
