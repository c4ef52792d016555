"""Reading what users write, and storing what the package writes."""
