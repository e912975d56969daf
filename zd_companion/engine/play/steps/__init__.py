"""Carries out the steps that `rules.schema.steps` describes. Importing a module enlists its own."""

from zd_companion.engine.play.steps import asking, cards, changing, flow, moving, rolling, tables

__all__ = ["asking", "cards", "changing", "flow", "moving", "rolling", "tables"]
