"""Inscriptions: their letters, their place, and what each kind of file does with them."""

from io import BytesIO
from random import Random
from unicodedata import normalize

import numpy as np
import pypdfium2
import pytest
import shapely
import trimesh
from fontTools.pens.areaPen import AreaPen
from fontTools.ttLib import TTFont
from PIL import Image

from clew import InputError, knot
from clew.drawing.lettering import Letter, font, typeset
from clew.drawing.triangulation import double_area, triangulated
from clew.knot.machines.raised_text import parts_of
from clew.knot.reading import read_design
from publish.typeface import SOURCE
from tests.knot import plain
from tests.knot.test_machines import dxf_piece, dxf_points, plot_lines, read_dxf
from tests.knot.test_ribbon_width import RIBBON, band

CHARACTERS = "".join(font().glyphs)


def test_every_letter_has_the_area_that_the_font_gives_and_triangulates_exactly():
    source = TTFont(SOURCE / "SourceSansPro-Semibold.ttf")
    names, glyphs = source.getBestCmap(), source.getGlyphSet()
    for character in CHARACTERS:
        area = 0
        for outer, *holes in parts_of(Letter(character, (0, 0))):
            polygon = shapely.Polygon(outer, holes)
            areas = [double_area(*it) / 2 for it in triangulated([outer, *holes])]
            assert polygon.is_valid and min(areas) > 0 and sum(areas) == polygon.area, character
            assert len(areas) == len(outer) + sum(len(it) + 2 for it in holes) - 2, character
            area += polygon.area
        if character != "♥":
            glyphs[names[ord(character)]].draw(pen := AreaPen(glyphs))
            assert area == pytest.approx(-pen.value, rel=0.02), character


def test_pairs_are_kerned():
    def gap(pair):
        first, second = typeset([pair])
        return second.at[0] - first.at[0]

    assert gap("To") < gap("TH") - 40


def test_random_inscriptions_stay_clear_of_the_ribbon_and_fill_the_opening():
    dice = Random(38)
    for _ in range(40):
        degree, ribbon = dice.choice([2, 3, 4]), dice.choice([0.5, 1, 2])
        lines = [dice.choices(CHARACTERS, k=dice.randint(2, 26)) for _ in range(dice.randint(1, 3))]
        text = "\n".join("A" + "".join(line[1:]) for line in lines)
        design = read_design(degree, text=text, ribbon=str(ribbon), size="10m")
        points = np.concatenate([it.parts for it in design.inscription.outlines])
        letters = shapely.multipoints(points[::7])
        holes = map(shapely.Polygon, band(degree, ribbon * RIBBON).interiors)
        opening = max(holes, key=lambda it: it.area).simplify(0.1)
        assert opening.buffer(-1).contains(letters), text
        assert opening.exterior.distance(letters) < 0.5 * 16 * 2**degree / 3**0.5, text


@pytest.mark.parametrize("options", [{"size": "592px"}, {"page": "600x800px"}], ids=str)
def test_svg_and_pdf_have_the_same_letters_and_no_font(options):
    options = options | {"text": "Zoë & Ελένη\nШляпин ♥ 2027", "ink": "navy"}
    assert b"<text" not in knot.render(3, **options)
    from_svg = Image.open(BytesIO(knot.render(3, format="png", **options)))
    page = pypdfium2.PdfDocument(knot.render(3, format="pdf", **options))[0]
    assert not page.get_textpage().get_text_range()
    from_pdf = page.render(4 / 3).to_pil().crop((0, 0, *from_svg.size))
    masks = [np.array(it.convert("L")) < 128 for it in (from_svg, from_pdf)]
    assert plain.differing_blocks(*masks) == 0
    assert knot.render(3, **options).count(b"#letter-") == 20


def test_on_a_page_the_text_is_below_the_knot_and_both_are_within_the_margins():
    file = knot.render(3, format="png", page="900x500", margin="20px", text="A\nB\nC")
    rows = np.nonzero((np.array(Image.open(BytesIO(file)).convert("L")) < 200).any(axis=1))[0]
    assert (rows[0], rows[-1]) == pytest.approx((20, 479), abs=1)
    assert (np.diff(rows) > 1).sum() == 3


@pytest.mark.parametrize("options", [{"size": "150mm"}, {"page": "A4"}], ids=str)
def test_a_cut_keeps_its_opening_as_an_engraved_plaque(options):
    bare, inscribed = (read_dxf(3, text=text, **options) for text in ("", "Bo"))
    holes = [shapely.Polygon(it) for it in dxf_piece(bare).interiors]
    opening, piece = max(holes, key=lambda it: it.area), dxf_piece(inscribed)
    assert piece.area == pytest.approx(dxf_piece(bare).area + opening.area)
    edge, *letters = (dxf_points(it) for it in inscribed.query("*[layer=='ENGRAVE']") if it.closed)
    assert shapely.Polygon(edge).equals(opening)
    assert len(letters) == 5 and all(opening.contains(shapely.Polygon(it)) for it in letters)


def test_a_plot_draws_the_letters_with_the_first_pen():
    pens = plot_lines(2, text="Bo", strands="red green blue")
    assert list(map(len, pens)) == [8 + 5, 8, 8]


@pytest.mark.parametrize("text", ["L", "Françoise Ø\nąę ơư ff 8%", CHARACTERS[200:226]], ids=len)
def test_a_coaster_is_one_watertight_body_with_the_letters_raised(text):
    options = {"format": "stl", "style": "relief", "base": "2mm", "size": "400mm", "ribbon": 1.5}
    bare, mesh = (
        trimesh.load_mesh(BytesIO(knot.render(2, text=it, **options)), file_type="stl")
        for it in ("", text)
    )
    assert mesh.is_volume and mesh.body_count == 1
    tops = np.isclose(mesh.triangles[:, :, 2], 3.2).all(axis=1)
    assert (mesh.face_normals[tops, 2] > 0).all()
    assert mesh.volume - bare.volume == pytest.approx(1.2 * mesh.area_faces[tops].sum(), rel=0.01)
    if text == "L":  # Seen from above, its weight is low and to the left.
        letter = shapely.union_all(shapely.polygons(mesh.triangles[tops, :, :2]))
        assert letter.centroid.x < letter.envelope.centroid.x
        assert letter.centroid.y < letter.envelope.centroid.y


@pytest.mark.parametrize(
    "typed",
    [
        "Zoë ♥\n2027",
        "\n Zoë \u00a0❤️\r\n\r\n2027\n",
        r"Zoë ♥\n2027",
        normalize("NFD", "Zoë\t♥\n2027"),
    ],
)
def test_text_is_read_as_people_type_it(typed):
    assert read_design(4, text=typed).text == ("Zoë ♥", "2027")


def test_eighty_characters_on_three_lines_are_accepted_and_never_reach_the_file_as_text():
    svg = knot.render(6, text="\n".join(["<script>" * 4, "&" * 24, '"' * 24]))
    assert b"script>" not in svg and svg.count(b"#letter-") == 80


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"text": "x" * 81}, "this has 81 characters"),
        ({"text": "a\nb\nc\nd"}, "this has 4 lines"),
        ({"text": "x" * 10**6}, "far too long"),
        ({"text": "Li 李"}, "Latin, Greek or Cyrillic .* has no .李. "),
        (
            {"text": "Ada Lovelace", "style": "cut", "size": "40mm"},
            r"need 2 mm .* Try a size of \d+ mm",
        ),
        ({"text": "x" * 80, "page": "400x300"}, r"px high.* Try a page of 800 × 600 px"),
        ({"text": "Ada", "style": "relief", "format": "stl"}, "Try a base of 2 mm"),
        ({"text": "Ada", "style": "rope", "format": "stl"}, "the relief style with a base of 2 mm"),
    ],
    ids=lambda it: str(it)[:30],
)
def test_text_that_cannot_be_made_is_refused_with_what_would_work(options, message):
    with pytest.raises(InputError, match=message) as error:
        knot.render(3, **options)
    assert error.value.field == "text"
