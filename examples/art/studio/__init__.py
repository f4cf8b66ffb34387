"""Turns the text in source/ into sprite sheets."""
