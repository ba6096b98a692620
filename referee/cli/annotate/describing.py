"""Crediting a source to its author and its editor."""

import click

COMMANDS: list[click.Command] = []
