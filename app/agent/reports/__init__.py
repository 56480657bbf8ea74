"""Reports: projections of pages, in which every line carries its citation."""
