"""The base of everything that a notebook shows as HTML."""


class Shown:
    def _repr_html_(self) -> str | None:
        from mailkit.objects.views import html_of  # which knows every subclass

        return html_of(self)
