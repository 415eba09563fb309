"""What a notebook shows of a result: its conclusion and its main figure."""

from __future__ import annotations

from base64 import b64encode
from dataclasses import dataclass
from html import escape

from ._calls import call
from ._errors import ToolboxError
from ._wire import Made


@dataclass
class Summary:
    """Conclusions, and the stored result from which the toolbox draws when it is first shown."""

    conclusions: list[str]
    stored: bytes | None = None
    figure: str = ""

    def html(self) -> str:
        text = "".join(map(_paragraph, self.conclusions))
        if self.stored is not None:
            try:
                self.figure = _draw(self.stored)
            except ToolboxError as cause:
                if cause.identifier != "cryptobench:noFigure":
                    return text + _paragraph(f"The figure could not be drawn: {cause}")
            self.stored = None
        return text + self.figure


def _paragraph(text: str) -> str:
    # These classes keep Jupyter from reading the text between two dollar signs as a formula.
    return f'<p class="tex2jax_ignore mathjax_ignore">{escape(text)}</p>'


def _draw(stored: bytes) -> str:
    drawn = call("mainFigure", [Made("stored", [stored])])
    if drawn is None:
        return ""
    return (
        f'<img src="data:image/png;base64,{b64encode(drawn["png"]).decode()}" '
        f'alt="{escape(drawn["caption"])}" style="max-width: min(100%, 50em)">'
    ) + _paragraph(drawn["caption"])
