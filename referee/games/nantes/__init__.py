"""Boston de Nantes and its later version: where they depart from Boston."""
