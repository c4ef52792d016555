"""The two sources of a catalogue: packs and the master data."""
