"""Geometry: figures as discs with a height, and terrain as polygons with a height."""
