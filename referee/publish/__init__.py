"""The static site, made from the corpus, the annotations, the code and the examples."""

from referee.publish.building import Built, build_site
from referee.publish.serving import site_server

__all__ = ["Built", "build_site", "site_server"]
