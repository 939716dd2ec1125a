"""The mathematics of shallow and deep ReLU networks, computed exactly where that is possible."""

from netmath import datasets, examples
from netmath._arrays import Bools, Floats, Interval, Ints, interval
from netmath._exact import TooManyRegionsError
from netmath.activations import (
    Activation,
    activation_named,
    elu,
    gelu,
    leaky,
    leaky_relu,
    relu,
    sigmoid,
    silu,
    softplus,
    tanh,
)
from netmath.approximation import approximate, largest_error, units_for, worst_input
from netmath.bias_variance import Refits, refit, refit_records
from netmath.bounds import (
    deep_bound_is_attained,
    deep_region_bound,
    max_shallow_regions,
    parameter_count,
    region_bound,
    shallow_units_within,
)
from netmath.constructions import (
    collapsed,
    from_piecewise,
    most_regions_network,
    square_network,
    stacked,
)
from netmath.datasets import Dataset
from netmath.folding import fold, plane_fold, sweeps
from netmath.free_joints import fit_joints
from netmath.gradients import (
    accuracy,
    backpropagate,
    correct_count,
    dead_units,
    gradient_sizes,
    logistic_loss,
    softmax_loss,
    sparsity,
    squared_loss,
)
from netmath.intervals import ActivationIntervals, activation_intervals, as_piecewise
from netmath.network import Network, Trace, random_network, shallow, with_creases_through
from netmath.piecewise import PiecewiseLinear
from netmath.projections import principal_plane
from netmath.regions import Partition
from netmath.separability import (
    best_linear_score,
    common_point,
    is_separable,
    line_through,
    separating_line,
)
from netmath.subdivision import partition
from netmath.training import DivergenceError, TrainingRun, least_squares, train

__all__ = [
    "Activation",
    "ActivationIntervals",
    "Bools",
    "Dataset",
    "DivergenceError",
    "Floats",
    "Interval",
    "Ints",
    "Network",
    "Partition",
    "PiecewiseLinear",
    "Refits",
    "TooManyRegionsError",
    "Trace",
    "TrainingRun",
    "accuracy",
    "activation_intervals",
    "activation_named",
    "approximate",
    "as_piecewise",
    "backpropagate",
    "best_linear_score",
    "collapsed",
    "common_point",
    "correct_count",
    "datasets",
    "dead_units",
    "deep_bound_is_attained",
    "deep_region_bound",
    "elu",
    "examples",
    "fit_joints",
    "fold",
    "from_piecewise",
    "gelu",
    "gradient_sizes",
    "interval",
    "is_separable",
    "largest_error",
    "leaky",
    "leaky_relu",
    "least_squares",
    "line_through",
    "logistic_loss",
    "max_shallow_regions",
    "most_regions_network",
    "parameter_count",
    "partition",
    "plane_fold",
    "principal_plane",
    "random_network",
    "refit",
    "refit_records",
    "region_bound",
    "relu",
    "separating_line",
    "shallow",
    "shallow_units_within",
    "sigmoid",
    "silu",
    "softmax_loss",
    "softplus",
    "sparsity",
    "square_network",
    "squared_loss",
    "stacked",
    "sweeps",
    "tanh",
    "train",
    "units_for",
    "with_creases_through",
    "worst_input",
]
