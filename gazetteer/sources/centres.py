"""A point for each country and division, which lies among its own towns."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from gazetteer.draft import Draft
from gazetteer.geometry import EARTH_RADIUS_KM, Floats, unit_vector
from gazetteer.place import Kind, Place

GAP_KM = 50  # towns this much more than twice as far out as all nearer ones are strays
REMOTE_KM = 100  # a middle this far from every town may be at sea


def set_centres(draft: Draft, members: Mapping[int, Sequence[Place]]) -> None:
    """The sources give divisions no point, and a few countries a wrong one."""
    everywhere = _vectors([place for place in draft.places.values() if place.kind is Kind.TOWN])
    everywhere = everywhere[everywhere[:, 2].argsort()]
    heights = everywhere[:, 2].copy()

    def is_abroad(point: Floats, own_km: float) -> bool:
        """Is another area's town nearer than the nearest of its own?"""
        start, end = heights.searchsorted((point[2] - own_km, point[2] + own_km))
        return bool((_distances(everywhere[start:end], point) < own_km - 1).any())

    for number, towns in members.items():
        area, vectors = draft.places[number], _vectors(towns)
        if area.lat is not None:
            point = _vectors([area])[0]
            if not is_abroad(point, _distances(vectors, point).min()):
                continue
        if len(towns) == 1:
            draft.amend(number, lat=towns[0].lat, lon=towns[0].lon)
            continue
        body = _main_body(vectors)
        lat, lon = _middle([towns[each] for each in body])
        point = np.array(unit_vector(lat, lon)) * EARTH_RADIUS_KM
        away = _distances(vectors[body], point)
        # The middle of a crescent, such as Gansu, is outside it.
        if away.min() > REMOTE_KM or is_abroad(point, away.min()):
            nearest = towns[body[away.argmin()]]
            draft.amend(number, lat=nearest.lat, lon=nearest.lon)
        else:
            draft.amend(number, lat=round(lat, 3), lon=round(lon, 3))


def _main_body(vectors: Floats) -> NDArray[np.intp]:
    """Without far islands, and the towns that GeoNames misfiles: it has Tibetan villages in Hebei."""
    away = _distances(vectors, np.sort(vectors, axis=0)[len(vectors) // 2])
    order, half = away.argsort(), len(vectors) // 2
    outer = away[order[half:]]
    gaps = np.flatnonzero(outer[1:] > 2 * outer[:-1] + GAP_KM)
    return order[: half + gaps[0] + 1] if len(gaps) else order


def _middle(towns: Sequence[Place]) -> tuple[float, float]:
    first = towns[0].lon or 0.0
    lons = [((town.lon or 0.0) - first + 180) % 360 + first - 180 for town in towns]  # across the date line
    return _halfway([town.lat or 0.0 for town in towns]), (_halfway(lons) + 180) % 360 - 180


def _halfway(values: list[float]) -> float:
    """Between the ends, the last hundredth aside. The mean would lean to where towns are dense."""
    ordered, outliers = sorted(values), len(values) // 100
    return (ordered[outliers] + ordered[-1 - outliers]) / 2


def _vectors(places: Sequence[Place]) -> Floats:
    """In kilometres from the Earth's centre."""
    return np.array([unit_vector(place.lat, place.lon) for place in places]) * EARTH_RADIUS_KM


def _distances(vectors: Floats, point: Floats) -> Floats:
    offsets = vectors - point
    return np.asarray(np.sqrt(np.einsum("ij,ij->i", offsets, offsets)))
