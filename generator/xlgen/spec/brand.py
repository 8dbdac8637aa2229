"""The keys under `brand`."""

from typing import Annotated

from xlgen.model.inks import Ink
from xlgen.spec.colours import inks_or_hex
from xlgen.spec.fields import SpecSection, file_name, translated


class Brand(SpecSection):
    """Your own edition. It never touches a circle side or the inks of a card."""

    colour: Annotated[
        Ink | str | None, inks_or_hex("Gives the palette of every piece: hex in quotes, or four inks.")
    ] = None
    accent: Annotated[Ink | str | None, inks_or_hex("The second colour, which marks what is hidden.")] = None
    logo: Annotated[str | None, file_name("An SVG, PNG or JPEG.")] = None
    imprint: Annotated[
        dict[str, str] | None, translated(200, "Who made it, on the rules and the box; or one for each language.")
    ] = None
