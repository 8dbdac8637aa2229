"""The folder upload/, for a shop that takes orders through a web form, and the steps that a buyer follows."""

from dataclasses import dataclass
from typing import Self

from xlgen.draw.art import Art, Page
from xlgen.draw.piece import Piece
from xlgen.draw.shapes import Box
from xlgen.draw.tuckbox import TuckBox
from xlgen.model.papers import INCH
from xlgen.model.pieces import BOX, DECK, RULE_CARDS, UPLOAD
from xlgen.model.wording import counted
from xlgen.spec.shop import NUMBER, Shop, ShopUpload
from xlgen.targets.document import Document, Label, require_pixels
from xlgen.targets.interface import Artwork
from xlgen.targets.press.pack import Pack, game_pack
from xlgen.targets.press.shop_piece import ShopPiece
from xlgen.text import BOLD

IN_UPLOAD = f"{UPLOAD}/ has this in the form that the shop takes."
_POKER = [2.5, 3.5]  # inches; shops list their decks by this name


def is_uploaded(piece: Piece, art: Art, artwork: Artwork) -> bool:
    """Return whether upload/ holds this piece, or may hold it."""
    if artwork.settings.shop.maker_of(DECK).upload is None:
        return False
    if piece.name in (DECK, RULE_CARDS):
        return bool(artwork.named(DECK))
    return bool(art.tuck_box and art.tuck_box.template)


@dataclass(frozen=True)
class Upload:
    """One whole order. It never depends on --only or --lang, so the folder cannot hold just a part of it."""

    shop: Shop
    names: ShopUpload
    pack: Pack | None
    box: ShopPiece | None
    sets: int  # each has a folder of its own, because to the shop each is another product
    copies: int

    @classmethod
    def of(cls, artwork: Artwork) -> Self:
        shop = artwork.settings.shop
        assert shop.upload
        pack = game_pack(artwork) if artwork.named(DECK) else None
        box = next((ShopPiece.of(piece, artwork) for piece in artwork.named(BOX)), None)
        return cls(shop, shop.upload, pack, box, artwork.sets, artwork.settings.print.copies)

    def files(self) -> list[Document]:
        documents = []
        for index in range(self.sets):
            own = self._card_files(self.pack, index) if self.pack else []
            if self.box and self.box.art.tuck_box:
                own += self._box_files(self.box.piece, self.box.art.tuck_box, index)
            folder = f"{UPLOAD}/set-{index + 1}" if self.sets > 1 else UPLOAD
            documents += [document._replace(folder=folder) for document in own]
        return documents

    def _card_files(self, pack: Pack, index: int) -> list[Document]:
        deck = pack.deck
        names = (self.names.backs, self.names.faces)
        pages: dict[str, list[Page]] = {}  # if both sides have the same name, they alternate
        for item in pack.sets[index]:
            for side in deck.side_order:
                pages.setdefault(names[side], []).append(deck.page(item[side]))
        label = deck.label._replace(quantity=pack.quantity)
        return [document for name, own in pages.items() for document in deck.files(name, own, label)]

    def _box_files(self, piece: Piece, box: TuckBox, index: int) -> list[Document]:
        if box.template is None:
            return []
        page = Page(*box.template.size, box.faces[index])
        quantity = f"{self.copies * self.sets:,}"
        label = Label(BOX, size=f"the tuck box for {box.template.cards} cards", quantity=quantity, shop=self.shop.name)
        if self.shop.pictures is None:
            shop = self.shop.model_copy(update={"bleed": 0, "board_bleed": 0, "makes": None})
            trimmed = page._replace(trim=Box(0, 0, page.width, page.height))  # a template includes its bleed
            return [Document(f"{BOX}.pdf", label, (trimmed,), shop=shop, in_ink=True)]
        dpi = self.shop.pictures.dpi
        require_pixels(piece, page, dpi, advice="make the preset's boxes smaller")
        return [Document(f"{BOX}.png", label, (page,), dpi=dpi)]

    def steps(self) -> list[str]:
        steps = self._card_steps(self.pack) if self.pack else []
        if self.box and self.box.art.tuck_box:
            steps.append(self._box_step(self.box.art.tuck_box))
        if self.sets > 1:
            steps.append(
                f"{BOLD}Repeat this for each set.{BOLD} The folders set-1 to set-{self.sets} each hold a product with "
                "its own mark."
            )
        each = " of each set" if self.sets > 1 else ""
        copies = "1 copy" if self.copies == 1 else f"{self.copies:,} copies"
        sample = " It is wise to order and check one copy first." if self.copies > 1 else ""
        steps.append(f"{BOLD}Order {copies}{each}.{BOLD}{sample}")
        return [step.replace(" mm", "\xa0mm") for step in steps]

    def _card_steps(self, pack: Pack) -> list[str]:
        deck = pack.deck
        count = len(pack.sets[0])
        size = f"{deck.art.width:g} × {deck.art.height:g} mm"
        inches = [round(side / INCH, 3) for side in (deck.art.width, deck.art.height)]
        if all((4 * side).is_integer() for side in inches):
            name = ", poker size" if inches == _POKER else ""
            size += f" ({inches[0]:g} × {inches[1]:g} in{name})"
        return [
            f"{BOLD}Choose a deck that holds {counted(count, 'card')}{BOLD} of {size}, with a different back on "
            f"every card. Take an opaque, matt stock about {deck.piece.thickness:g} mm thick. The deck has "
            f"{pack.contents}.",
            f"{BOLD}Upload the cards.{BOLD} {self._pairing(pack)} To the shop, the circle is the back of a card.",
            f"{BOLD}Leave the files as they are.{BOLD} They include {round(deck.bleed, 1):g} mm of bleed, so do not "
            "crop or stretch them. Turn off any colour correction.",
            f"{BOLD}Check the shop's preview.{BOLD} The small swatch on each face must match the circle on the back "
            "of that card.",
        ]

    def _pairing(self, pack: Pack) -> str:
        """Say which files hold the faces and the backs, and how they belong together."""
        paths = [document.path for document in self._card_files(pack, 0)]
        if self.names.faces == self.names.backs:
            first, second = (("back", "face")[side] for side in pack.deck.side_order)
            return f"Each card's {first} is followed by its {second} in {_from_to(paths)}."
        half = len(paths) // 2
        by_side = dict(zip(pack.deck.side_order, (paths[:half], paths[half:]), strict=True))
        sides = f"The faces are {_from_to(by_side[1])}, and the backs are {_from_to(by_side[0])}."
        if pack.deck.dpi is None:
            return f"{sides} Pages with the same number make one card."
        if NUMBER in self.names.faces:
            return f"{sides} Upload these {len(paths)} as one batch, so that the shop pairs them by name."
        return f"{sides} Upload each folder as one batch, in order: pictures with the same number make one card."

    def _box_step(self, box: TuckBox) -> str:
        if box.template:
            name = f"{BOX}.png" if self.shop.pictures else f"{BOX}.pdf"
            return (
                f"{BOLD}Add the tuck box for {box.template.cards} cards,{BOLD} which is the smallest that holds this "
                f"deck. Upload {name} as its artwork, and not with the cards."
            )
        cause = "None of the box templates in this shop's preset holds these cards"
        if not self.shop.boxes:
            cause = "xlgen has no template for this shop's boxes"
        return (
            f"{BOLD}Choose a box.{BOLD} {cause}, so there is no artwork to upload. Take a plain box of at least "
            f"{box.inside} inside, or have the box in press/ made by another shop."
        )


def _from_to(paths: list[str]) -> str:
    return paths[0] if len(paths) == 1 else f"{paths[0]} to {paths[-1]}"
