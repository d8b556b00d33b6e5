"""Turning notices into mails, and sending them."""
