"""Boston de Fontainebleau: where it departs from Boston."""
