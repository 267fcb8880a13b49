"""Every model, for whatever must see the whole database."""

from paumajai.store import circle_models as circle_models
from paumajai.store.models import Model

SCHEMA = Model.metadata
