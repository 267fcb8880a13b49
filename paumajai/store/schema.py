"""Every model, for whatever must see the whole database."""

from paumajai.store.circles import models as models
from paumajai.store.models import Model

SCHEMA = Model.metadata
