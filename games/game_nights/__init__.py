"""Game nights: a tournament that is held again every week."""
