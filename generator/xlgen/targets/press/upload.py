"""The folder upload/, for a shop that takes orders through a web form, and the steps that a buyer follows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from xlgen.draw.art import Item, Page
from xlgen.draw.piece import Kind, Piece
from xlgen.draw.shapes import Box
from xlgen.draw.tuckbox import TuckBox
from xlgen.model.papers import INCH
from xlgen.model.pieces import DECK
from xlgen.model.wording import counted
from xlgen.spec.shop import NUMBER, Shop, ShopUpload
from xlgen.targets.document import Document, require_pixels
from xlgen.targets.interface import Artwork
from xlgen.targets.press.pack import Pack
from xlgen.targets.press.shop_piece import ShopPiece, press_pdf
from xlgen.text import BOLD

UPLOAD = "upload"
_POKER = [2.5, 3.5]  # inches; shops list their decks by this name


def is_uploaded(piece: Piece, artwork: Artwork) -> bool:
    """Return whether the piece goes to a web shop: its cards do, and a box if the shop has a template for it."""
    if artwork.settings.shop.maker_of(DECK).upload is None:
        return False
    if piece.kind is Kind.BOX:
        box = ShopPiece.of(piece, artwork).art.tuck_box
        return bool(box and box.template)
    return piece.kind is Kind.CARDS


@dataclass(frozen=True)
class Upload:
    """All that a web shop makes. It never depends on --only or --lang, so the folder cannot hold just a part of it."""

    shop: Shop
    form: ShopUpload
    pack: Pack | None
    box: ShopPiece | None
    sets: int  # each has a folder of its own, because to the shop each is another product
    copies: int

    @classmethod
    def of(cls, artwork: Artwork) -> Self:
        shop = artwork.settings.shop
        assert shop.upload
        cards = artwork.of_kind(Kind.CARDS)
        pack = Pack.of(cards, artwork) if cards else None
        box = next((ShopPiece.of(piece, artwork) for piece in artwork.of_kind(Kind.BOX)), None)
        return cls(shop, shop.upload, pack, box, artwork.sets, artwork.settings.print.copies)

    def files(self) -> list[Document]:
        documents = []
        for index in range(self.sets):
            folder = f"{UPLOAD}/set-{index + 1}" if self.sets > 1 else UPLOAD
            if self.pack:
                parts = self._parts(self.pack, index)
                for number, items in enumerate(parts, 1):
                    own = f"{folder}/part-{number}" if len(parts) > 1 else folder
                    documents += [file._replace(folder=own) for file in self._card_files(self.pack, items)]
            if self.box and self.box.art.tuck_box:
                files = self._box_files(self.box, self.box.art.tuck_box, index)
                documents += [file._replace(folder=folder) for file in files]
        return documents

    def _parts(self, pack: Pack, index: int) -> list[Sequence[Item]]:
        """Divide the cards of one set into decks of a size that the shop sells."""
        cards = pack.sets[index % len(pack.sets)]  # cards that follow a deck are the same in every set
        most = self.form.most_cards or len(cards)
        return [cards[start : start + most] for start in range(0, len(cards), most)]

    def _card_files(self, pack: Pack, items: Sequence[Item]) -> list[Document]:
        cards = pack.first
        names = (self.form.backs, self.form.faces)
        pages: dict[str, list[Page]] = {}  # if both sides have the same name, they alternate
        for item in items:
            for side in cards.side_order:
                pages.setdefault(names[side], []).append(cards.page(item[side]))
        return [document for name, own in pages.items() for document in cards.files(name, own, pack.label)]

    def _box_files(self, ordered: ShopPiece, box: TuckBox, index: int) -> list[Document]:
        if box.template is None:
            return []
        piece = ordered.piece
        page = Page(*box.template.size, box.faces[index])
        label = ordered.label._replace(size=f"the tuck box for {box.template.cards} cards", shop=self.shop.name)
        if self.shop.pictures is None:
            shop = self.shop.model_copy(update={"bleed": 0, "board_bleed": 0, "makes": None})
            trimmed = page._replace(trim=Box(0, 0, page.width, page.height))  # a template includes its bleed
            return [press_pdf(f"{piece.stem}.pdf", piece, [trimmed], label, shop)]
        dpi = self.shop.pictures.dpi
        require_pixels(piece, page, dpi, advice="make the preset's boxes smaller")
        return [Document(f"{piece.stem}.png", label, (page,), dpi=dpi)]

    def steps(self) -> list[str]:
        steps = self._card_steps(self.pack) if self.pack else []
        if self.box and self.box.art.tuck_box:
            steps.append(self._box_step(self.box.piece, self.box.art.tuck_box))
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
        cards = pack.first
        parts = self._parts(pack, 0)
        size = f"{cards.art.width:g} × {cards.art.height:g} mm"
        inches = [round(side / INCH, 3) for side in (cards.art.width, cards.art.height)]
        if all((4 * side).is_integer() for side in inches):
            name = ", poker size" if inches == _POKER else ""
            size += f" ({inches[0]:g} × {inches[1]:g} in{name})"
        steps = [
            f"{BOLD}Choose a deck that holds {counted(len(parts[0]), 'card')}{BOLD} of {size}, with a different back "
            f"on every card. Take a matt {cards.piece.stock}, about {cards.piece.thickness:g} mm thick. You get "
            f"{pack.label.contents}. {cards.piece.note}",
            f"{BOLD}Upload the cards.{BOLD} {self._pairing(pack, parts[0])}",
            f"{BOLD}Leave the files as they are.{BOLD} They include {round(cards.bleed, 1):g} mm of bleed, so do not "
            "crop or stretch them. Turn off any colour correction.",
        ]
        if cards.piece.deck:
            steps.append(f"{BOLD}Check the shop's preview.{BOLD} {cards.piece.deck.preview_check}")
        if len(parts) > 1:
            steps.append(
                f"{BOLD}Repeat this for each part,{BOLD} from the folders part-1 to part-{len(parts)}, because the "
                "shop sells no larger deck. Put all parts in one order, so that their colours match."
            )
        return steps

    def _pairing(self, pack: Pack, items: Sequence[Item]) -> str:
        """Say which files hold the faces and the backs, and how they belong together."""
        paths = [document.path for document in self._card_files(pack, items)]
        if self.form.faces == self.form.backs:
            first, second = (("back", "face")[side] for side in pack.first.side_order)
            return f"Each card's {first} is followed by its {second} in {_from_to(paths)}."
        half = len(paths) // 2
        by_side = dict(zip(pack.first.side_order, (paths[:half], paths[half:]), strict=True))
        sides = f"The faces are {_from_to(by_side[1])}, and the backs are {_from_to(by_side[0])}."
        if pack.first.dpi is None:
            return f"{sides} Pages with the same number make one card."
        if NUMBER in self.form.faces:
            return f"{sides} Upload these {len(paths)} as one batch, so that the shop pairs them by name."
        return f"{sides} Upload each folder as one batch, in order: pictures with the same number make one card."

    def _box_step(self, piece: Piece, box: TuckBox) -> str:
        if box.template:
            name = f"{piece.stem}.png" if self.shop.pictures else f"{piece.stem}.pdf"
            return (
                f"{BOLD}Add the tuck box for {box.template.cards} cards,{BOLD} which is the smallest that holds this "
                f"deck. Upload {name} as its artwork, and not with the cards."
            )
        return (
            f"{BOLD}Order no printed box here,{BOLD} because xlgen has no template that fits these cards at this "
            f"shop. A print shop makes the box from press/. A plain box needs at least {box.inside} inside."
        )


def _from_to(paths: list[str]) -> str:
    return paths[0] if len(paths) == 1 else f"{paths[0]} to {paths[-1]}"
