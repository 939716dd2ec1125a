"""The course's symbols. Scripts and scenes name them, and never spell them."""

from dataclasses import dataclass
from string import Formatter

from netlecture.errors import InputError, suggestion
from netlecture.notation import subscript
from netlecture.text.runs import marked


@dataclass(frozen=True)
class Symbol:
    """In Typst mathematics, in a caption, and for the voice."""

    typeset: str
    written: str
    spoken: str
    printed: str = ""
    """As it is written, but with an index that is a letter marked as a subscript."""


# {0} and {1} are indices, and {of} is a function's argument. With j, there are several outputs.
_PRINCE = {
    "unit_bias": Symbol("theta_({0} 0)", "θ{0}₀", "theta {0} 0"),
    "unit_weight": Symbol("theta_({0} {1})", "θ{0}{1}", "theta {0} {1}"),
    "output_bias": Symbol("phi.alt_0", "ϕ₀", "ϕ 0"),
    "output_weight": Symbol("phi.alt_({0})", "ϕ{0}", "ϕ {0}"),
    "output_bias j": Symbol("phi.alt_({0} 0)", "ϕ{0}₀", "ϕ {0} 0"),
    "output_weight j": Symbol("phi.alt_({0} {1})", "ϕ{0}{1}", "ϕ {0} {1}"),
    "parameters": Symbol("bold(phi.alt)", "ϕ", "ϕ"),
    "model": Symbol("f[x, bold(phi.alt)]", "f[x, ϕ]", "f of x and ϕ"),
    "layer_weights": Symbol("bold(Omega)_({0})", "Ω{0}", "omega {0}"),
    "layer_biases": Symbol("bold(beta)_({0})", "β{0}", "beta {0}"),
    "activation": Symbol("a[{of}]", "a[{of}]", "a[{of}]"),
    "activation_name": Symbol("a", "a", "[[ˈeɪ]]"),
    "relu": Symbol('"ReLU"[{of}]', "ReLU[{of}]", "ReLU of {of}"),
}
_WB = {
    "unit_bias": Symbol("b_({0})", "b{0}", "b {0}"),
    "unit_weight": Symbol("w_({0} {1})", "w{0}{1}", "w {0} {1}"),
    "output_bias": Symbol("b'", "b′", "b′"),
    "output_weight": Symbol("w'_({0})", "w′{0}", "w′ {0}"),
    "output_bias j": Symbol("b'_({0})", "b′{0}", "b′ {0}"),
    "output_weight j": Symbol("w'_({0} {1})", "w′{0}{1}", "w′ {0} {1}"),
    "parameters": Symbol("bold(w)", "w", "w"),
    "model": Symbol("f(x, bold(w))", "f(x, w)", "f of x and w"),
    "layer_weights": Symbol("bold(W)_({0})", "W{0}", "W {0}"),
    "layer_biases": Symbol("bold(b)_({0})", "b{0}", "b {0}"),
    "activation": Symbol("sigma({of})", "σ({of})", "sigma of {of}"),
    "activation_name": Symbol("sigma", "σ", "sigma"),
    "relu": Symbol('"ReLU"({of})', "ReLU({of})", "ReLU of {of}"),
}
NOTATIONS = {"prince": _PRINCE, "wb": _WB}
_in_use = _PRINCE


def use_notation(name: str) -> None:
    global _in_use
    _in_use = NOTATIONS[name]


def symbol(name: str, *arguments: object) -> Symbol:
    """Such as `symbol("unit_weight", 2, 1)` or `symbol("relu", "x − 1")`."""
    if name not in _PRINCE:
        raise InputError(
            f"no symbol {name!r}; {suggestion(name, filter(str.isidentifier, _PRINCE))}"
        )
    has_j = (name, len(arguments)) in (("output_bias", 1), ("output_weight", 2))
    pattern, plain = _in_use[f"{name} j" if has_j else name], [str(one) for one in arguments]
    fields = {field for _, field, _, _ in Formatter().parse(pattern.written) if field}
    if not (plain if fields == {"of"} else len(plain) == len(fields)):
        wanted = "an argument" if fields == {"of"} else f"{len(fields)} indices"
        raise InputError(f"the symbol {name!r} takes {wanted}, not {len(plain)}")
    lowered = [subscript(int(index)) if index.isdigit() else f"_{index}" for index in plain]
    printed = [subscript(int(one)) if one.isdigit() else marked("sub", one) for one in plain]
    of = " ".join(plain)
    return Symbol(
        pattern.typeset.format(*plain, of=of),
        pattern.written.format(*lowered, of=of),
        pattern.spoken.format(*plain, of=of),
        pattern.written.format(*printed, of=of),
    )
