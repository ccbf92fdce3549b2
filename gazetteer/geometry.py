"""Points on the globe."""

import math

import numpy as np
from numpy.typing import NDArray

EARTH_RADIUS_KM = 6371

Vector = tuple[float, float, float]
Floats = NDArray[np.float64]


def unit_vector(lat: float | None, lon: float | None) -> Vector:
    """An unknown point is at the Earth's centre, far from everything."""
    if lat is None or lon is None:
        return 0.0, 0.0, 0.0
    lat, lon = math.radians(lat), math.radians(lon)
    return math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat)


def distance_km(one: tuple[float | None, float | None], other: tuple[float | None, float | None]) -> float:
    """Between two (lat, lon) points; infinite if either is unknown."""
    if None in one or None in other:
        return math.inf
    chord = math.dist(unit_vector(*one), unit_vector(*other))
    return 2 * EARTH_RADIUS_KM * math.asin(min(1.0, chord / 2))
