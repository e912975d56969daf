"""Pure functions from what is to be shown to lines of spans. None of them imports Textual."""
