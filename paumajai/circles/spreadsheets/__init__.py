"""A group's results as a spreadsheet: reading the ones that people keep, and writing one."""
