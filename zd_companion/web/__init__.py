"""The front end for phones and tablets: a small server, and one page that draws its frames."""
