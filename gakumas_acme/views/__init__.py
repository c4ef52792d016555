"""What people see: the replay page, the run report, text for the terminal, and the HTTP API."""
