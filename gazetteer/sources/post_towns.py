"""Places in the United States that have a post office but are not in GeoNames' list of towns.

They are the smallest villages, and the towns of New England, which GeoNames files as divisions.
"""

import zipcodes

from gazetteer.draft import Draft
from gazetteer.geometry import distance_km
from gazetteer.place import Kind, Place

SAME_TOWN_KM = 50


def add_post_towns(draft: Draft, divisions: dict[str, int]) -> None:
    rows = sorted(zipcodes.list_all(), key=lambda row: (row["zip_code_type"] != "STANDARD", row["zip_code"]))
    for row in rows:
        name, state = row["city"], draft.places.get(divisions.get(f"US-{row['state']}", 0))
        point = float(row["lat"] or 0), float(row["long"] or 0)
        if not state or not all(point) or row["zip_code_type"] not in ("STANDARD", "PO BOX"):
            continue
        towns = (place for place in draft.called(name) if place.kind is Kind.TOWN)
        if not any(distance_km((town.lat, town.lon), point) < SAME_TOWN_KM for town in towns):
            counties = (
                p.id for p in draft.called(row["county"]) if p.kind is Kind.ADMIN2 and p.admin1 == state.id
            )
            place = Place(draft.new_id(f"{name}, {row['state']}"), name, Kind.TOWN, *point, country_code="US")
            county = next(counties, 0)
            draft.add(place._replace(country=state.country, admin1=state.id, admin2=county))
            if county and draft.places[county].lat is None:
                draft.amend(county, lat=point[0], lon=point[1])
