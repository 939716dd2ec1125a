from .facts import FOLDER

near_1, near_2, far_1, far_2 = -0.2, 0.1, 0.3, -0.7
near_score, far_score = FOLDER([(near_1, near_2), (far_1, far_2)])[:, 0]
assert near_score > 0 > far_score
