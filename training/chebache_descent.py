"""Gradient descent for the Chebache networks."""

import numpy as np

from engine.chebache.computer.features import Floats
from engine.chebache.computer.network import Network

WEIGHT_DECAY = 0.15
STEPS_A_BASIS = 40


class Descent:
    """Changes a network's weights, one batch of boards at a time."""

    def __init__(self, network: Network) -> None:
        self._layers = [_Layer(weights) for weights in network.layers]

    def step(self, fed: list[Floats], errors: Floats, rate: float) -> None:
        """`fed` went into each layer, and `errors` is the slope of the loss for each score."""
        error = errors[np.newaxis] / len(errors)
        for layer, inputs in zip(reversed(self._layers), reversed(fed), strict=True):
            slope = np.column_stack([error @ inputs.T, error.sum(axis=1)])
            if inputs is not fed[0]:
                error = np.dot(layer.weights[:, :-1].T, error)
                error *= inputs > 0
            layer.descend(slope, rate)


class _Layer:
    """Adam in the eigenbases of the slopes (SOAP), which suits inputs that move together."""

    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self._steps = 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._left, self._right = (np.eye(size, dtype=np.float32) for size in weights.shape)
        self._rows, self._columns = np.zeros_like(self._left), np.zeros_like(self._right)

    def descend(self, slope: Floats, rate: float) -> None:
        if self._steps % 4 == 0:
            self._rows += 0.03 * (slope @ slope.T - self._rows)
            self._columns += 0.03 * (slope.T @ slope - self._columns)
        if self._steps % STEPS_A_BASIS == 0:
            mean = self._left @ self._mean @ self._right.T
            self._left, self._right = _basis(self._rows), _basis(self._columns)
            self._mean = self._left.T @ mean @ self._right
        self._steps += 1
        turned = self._left.T @ slope @ self._right
        self._mean += 0.1 * (turned - self._mean)
        self._square += max(0.02, 1 / self._steps) * (turned * turned + 1e-20 - self._square)
        change = self._left @ (self._mean / (np.sqrt(self._square) + 1e-8)) @ self._right.T
        self.weights -= rate * (change + WEIGHT_DECAY * self.weights)


def _basis(covariance: Floats) -> Floats:
    return np.linalg.eigh(covariance.astype(np.float64))[1].astype(np.float32)
