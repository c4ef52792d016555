"""What battles and runs are worth."""
