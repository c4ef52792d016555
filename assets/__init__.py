"""The starter pack and the server-side facts, installed as package data."""
