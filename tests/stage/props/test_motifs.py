from pytest import approx

from netlecture.stage.layout import STAGE
from netlecture.stage.props.motifs import Motifs


def test_every_piece_is_a_scaled_copy_of_one_to_its_left():
    motifs = Motifs(STAGE)
    for original, copy in (*motifs.parts, *motifs.objects):
        one, other = (
            (shape.points - shape.get_center()) / max(shape.width, shape.height)
            for shape in (original, copy)
        )
        assert one == approx(other)
        assert original.get_right()[0] < copy.get_left()[0]
