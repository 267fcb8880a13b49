"""Pure bookkeeping: amounts, names, the undo timeline, settle-up and statistics."""
