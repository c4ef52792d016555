"""The compiled rules outside a battle: exam and lesson set-ups, and whole produce runs."""
