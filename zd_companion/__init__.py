"""ZD Companion. These modules are internal: the command line and file formats are the API."""
