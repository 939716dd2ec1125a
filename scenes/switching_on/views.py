"""The views of the graph. Each is a slot, and the ranges of x and y."""

from netlecture.stage import *

PLAIN, WEIGHTED = (STAGE, (-2.2, 2.7), (-0.6, 2.9)), (STAGE, (-2.4, 2.85), (-1.1, 2.7))
HEIGHTS, ZIGZAG = (STAGE, (-2.3, 3.6), (-1.85, 3.2)), (STAGE, (-1.8, 7), (-0.5, 3.6))
STEPS, LAST_STEP = (STAGE, (-2.2, 3.15), (-1.1, 2.4)), (STAGE, (-2.2, 3.15), (-2.05, 3.1))
WHOLE = STAGE, (-2.2, 3.15), (-1.25, 3.1)
SIDE_BY_SIDE, STACKED = (STAGE, (-0.45, 1.55), (-1.35, 2.2)), (STAGE, (-0.42, 1.63), (-0.9, 2.35))
QUESTION = UNDER_HEADLINE, (-2.4, 2.85), (-1.1, 2.35)
RIGHT_HALF = Box(1, 6.7, -2.94, 3.65), (-1.4, 2.2), (-0.5, 3.2)
