"""Lets Numba compile the fair player's own functions, so that there is one copy of them.

Only the network's sum is written again here, on arrays. With whole numbers for weights it is exact,
and so gives what the shipped code gives.
"""

import inspect
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic, overload, overload_method, register_jitable

from game.fair import bits, features, further, network, search, state, steps
from game.fair.features import FEATURES
from game.fair.network import FILTERS, LOGIT_UNIT, SWAPS, Weights, swapped

VIEWS = len(SWAPS)
SWAPPED = np.array([[swapped(at, swap) for swap in SWAPS] for at in range(FEATURES)], np.uint16)


class Arrays(NamedTuple):
    """A network for compiled code."""

    inputs: Any  # by feature and filter
    outputs: Any  # by filter, and then the bias
    units: Any  # by swap and filter: the sums of the last evaluation


def arrays_of(inputs: Any, outputs: Any) -> Arrays:
    return Arrays(aligned(inputs), outputs.astype(np.float64), aligned(np.zeros((VIEWS, FILTERS))))


def aligned(values: Any) -> Any:
    """A copy whose rows do not straddle cache lines, which would halve the speed."""
    memory = np.empty(values.size + 16, np.float32)
    start = -memory.ctypes.data % 64 // 4
    copy = memory[start : start + values.size].reshape(values.shape)
    copy[:] = values
    return copy


def shipped(weights: Weights) -> Arrays:
    inputs = np.frombuffer(weights.inputs, np.uint8).reshape(FEATURES, FILTERS)
    return arrays_of(inputs - 128.0, np.array([*weights.outputs, weights.bias]) / LOGIT_UNIT)


@intrinsic
def add_row(_: Any, target: Any, to: Any, source: Any, at: Any) -> Any:
    """`target[to] += source[at]` as one vector operation, which Numba does not find."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        vector = ir.VectorType(ir.FloatType(), FILTERS)

        def row(array: int) -> Any:
            data = context.make_array(signature.args[array])(context, builder, args[array]).data
            return builder.gep(builder.bitcast(data, vector.as_pointer()), [args[array + 1]])

        total = builder.fadd(builder.load(row(0), align=4), builder.load(row(2), align=4))
        builder.store(total, row(0), align=4)

    return types.void(target, types.intp, source, types.intp), generate


@njit
def forward(net: Arrays, facts: Any) -> float:
    inputs, outputs, units = net
    units[:] = 0
    for fact in facts:
        for view in range(VIEWS):
            add_row(units, view, inputs, SWAPPED[fact, view])
    total: float = outputs[FILTERS]
    for unit in range(FILTERS):
        pooled = np.float32(0)
        for view in range(VIEWS):
            pooled += max(units[view, unit], np.float32(0))
        total += pooled * outputs[unit]
    return total


@intrinsic
def _leading_zeros(_: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], ir.IntType(1)(0))

    return types.int64(types.int64), generate


@intrinsic
def _ones(_: Any, value: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    return types.int64(types.int64), generate


# What Numba calls for these. It wants plain functions, with the same parameters and no annotations.
# ruff: noqa: PLW0108
overload_method(types.Integer, "bit_length")(lambda value: lambda value: 64 - _leading_zeros(value))
overload_method(types.Integer, "bit_count")(lambda value: lambda value: _ones(value))
overload(network.logit)(lambda net, facts: lambda net, facts: forward(net, facts))
for _module in bits, state, steps, features, network, search, further:
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__ and _function is not network.logit:
            register_jitable(_function)
